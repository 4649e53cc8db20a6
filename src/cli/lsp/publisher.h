// Keeps the editor's diagnostics those of the workspace, and offers their fixes.
#pragma once

#include <map>
#include <string>

#include "cli/lsp/client.h"
#include "cli/lsp/workspace.h"

namespace tablewright::lsp {

class Publisher {
 public:
  Publisher(const Workspace& workspace, Client& client) : workspace_(workspace), client_(client) {}

  /// Sends what has changed. The open files of `root` hear in any case, since no news is news too.
  void publish(const std::string& root);
  /// Tells the editor when work has begun, and when the last findings are in.
  void show_progress();
  /// The result of `textDocument/codeAction`.
  Json quick_fixes(const std::string& path, const editor::Range& range) const;

 private:
  std::map<std::string, std::vector<editor::Marker>> all_markers() const;
  Json diagnostic_of(const editor::Marker& marker) const;

  const Workspace& workspace_;
  Client& client_;
  struct Shown {
    std::string uri;
    Json diagnostics;
  };
  /// By real path, for the files that have any.
  std::map<std::string, Shown> shown_;
  unsigned progress_count_ = 0;
  bool is_progress_shown_ = false;
};

}  // namespace tablewright::lsp
