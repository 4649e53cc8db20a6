// The open files, the descriptions that they belong to, and the work that keeps those up to date.
//
// An edit stops the work on its descriptions and starts it again: first a load, and after a pause
// the checks. Each has a thread of its own, so a load never waits for a generator. Invariant: only
// the main thread touches a `Workspace`, and it drops any result whose stop has been requested.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

#include "cli/lsp/task_queue.h"
#include "cli/project/roots.h"
#include "editor/problems.h"
#include "editor/rename.h"
#include "editor/snapshot.h"

namespace tablewright::lsp {

struct Description {
  enum class Stage : std::uint8_t { kLoading, kChecking, kDone };

  LoadOptions options;
  Stage stage = Stage::kLoading;
  std::stop_source work = {};
  /// The last load, and the last without an error. Either may be null, and they may be the same.
  std::shared_ptr<const editor::Snapshot> latest = {};
  std::shared_ptr<const editor::Snapshot> good = {};
  /// The real paths that the other roots of its build read.
  std::set<std::string> further_files = {};
  /// Of the texts as they are now, so none while it loads.
  std::vector<editor::Problem> problems = {};
  /// Of the last check. They follow the edits until the next, so that they do not flicker.
  std::vector<editor::Problem> findings = {};

  bool reads(const std::string& path) const;
  bool is_broken() const { return latest != good; }
};

class Workspace {
 public:
  /// `on_news` is called when a description has reached a further stage, or has gone.
  Workspace(LoadOptions basis, TaskQueue& main,
            std::function<void(const std::string& root)> on_news);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  // Paths are real paths.
  void set_text(const std::string& path, editor::Document text);
  void close(const std::string& path);
  /// For a change on the disk. It may also change which root a file has.
  void reload_all(ListedRoots listed);
  /// Seeks the root of an open file again if it has errors, which another root may not have.
  void reconsider(const std::string& path);

  const editor::Documents& documents() const { return documents_; }
  /// By the path of the root.
  const std::map<std::string, Description>& descriptions() const { return descriptions_; }
  /// Null while its root is being sought.
  const Description* home_of(const std::string& path) const;
  std::vector<std::string> files_at_home_in(const std::string& root) const;
  bool is_loading() const;
  bool is_busy() const;

  /// Runs `work` on another thread, with the open files and the description's project.
  void with_project(const Description& description,
                    std::function<void(const editor::Project&, const editor::Documents&)> work);

 private:
  /// For a file that has just been opened.
  void take_in(const std::string& path);
  void find_home(const std::string& path);
  void move_in(const std::string& path, const LoadOptions& options);
  void adopt_strays();
  void drop_empty_homes();
  /// For a change that the findings cannot follow.
  void start_afresh(Description& description);
  void start_load(Description& description);
  void finish_load(Description& description,
                   const std::shared_ptr<const editor::Snapshot>& snapshot,
                   std::vector<editor::Problem> problems);
  void start_check(Description& description);
  /// Runs `task` on the main thread, with the description, unless its work has been stopped by
  /// then.
  void hand_back(const LoadOptions& options, std::function<void(Description&)> task);

  LoadOptions basis_;
  std::shared_ptr<const ListedRoots> listed_ = std::make_shared<const ListedRoots>();
  TaskQueue& main_;
  std::function<void(const std::string&)> on_news_;
  editor::Documents documents_;
  std::map<std::string, Description> descriptions_;
  /// For an open file, the path of its root.
  std::map<std::string, std::string> homes_;
  std::size_t searches_ = 0;
  Worker loader_;
  Worker checker_;
  Worker renamer_;
};

}  // namespace tablewright::lsp
