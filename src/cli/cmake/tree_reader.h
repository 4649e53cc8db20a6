// Follows CMake files through a tree, far enough to know each call of `tablegen`.
//
// No build is configured, so most conditions cannot be decided. Every branch is then taken, and
// every folder entered, whether or not an `add_subdirectory` names it: a job that some
// configuration runs is found. Invariant: each `tablegen` in a wanted folder gives a job or an
// error.
#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/cmake/tree_jobs.h"

namespace tablewright {

constexpr std::string_view kTargetsFolder = "lib/Target";

class TreeReader {
 public:
  /// `wanted` has the folders whose jobs count, from the top of the tree.
  TreeReader(std::vector<std::filesystem::path> wanted, CMakeVariables variables,
             SourceFiles& sources, Diagnostics& diagnostics);

  TreeJobs read(const std::filesystem::path& tree) &&;

 private:
  using Block = std::span<const CMakeCommand>;
  /// A function or a macro.
  struct Routine {
    const CMakeCommand* definition;
    /// A function in the tree's cmake/ folder. Those are many and long, and have a scope of their
    /// own, so one is called only if it bears on a job.
    bool is_helper;
  };

  /// A root that no job has used yet.
  struct UnusedRoot {
    Location where;
    bool is_of_back_end;
  };
  /// The ways in which commands may have ended, as bits. Undecided conditions make it several.
  using Exits = unsigned;
  static constexpr Exits kGoesOn = 1;
  static constexpr Exits kContinues = 2;
  static constexpr Exits kBreaks = 4;
  static constexpr Exits kReturns = 8;

  /// False if the folder is passed over.
  bool enter(const std::filesystem::path& source, const std::filesystem::path& build);
  void enter_other_subfolders();
  void run_file(const std::filesystem::path& path, Location included_at);
  void run(Block commands);
  void skip(Block commands);
  /// For commands that may or may not run. The include folders that they add end with them.
  void run_branch(CMakeVariables::Values& changes, const std::function<void()>& work);
  void run_perhaps(const std::function<void()>& work);
  void run_block(const CMakeCommand& block);
  void run_exit(const CMakeCommand& command);
  void run_command(const CMakeCommand& command);
  void run_conditional(Block branches);
  void run_loop(const CMakeCommand& loop);
  void run_rounds(const std::string& name, std::span<const CMakeValue> items, Block body);
  void run_unknown(const CMakeCommand& command);
  void call(const CMakeCommand& command, const CMakeCommand& definition);
  void include(const CMakeCommand& command);
  void add_subdirectory(const CMakeCommand& command);
  void add_include_directories(const CMakeCommand& command);
  void add_job(const CMakeCommand& command);
  void report_unused_root();

  /// Nothing if it depends on the configuration.
  std::optional<bool> decide(const CMakeCommand& branch) const;
  std::optional<std::vector<CMakeValue>> items_of(const CMakeCommand& loop) const;
  bool bears_on_job(Block commands, std::set<std::string_view>& seen) const;
  bool is_wanted() const;
  /// In a wanted folder below lib/Target or outside any tree.
  bool is_in_back_end() const;

  std::vector<std::filesystem::path> wanted_;
  CMakeVariables variables_;
  SourceFiles& sources_;
  Diagnostics& diagnostics_;
  std::filesystem::path build_tree_{kBuildTree};
  TreeJobs found_;

  /// Owns the commands, to which routines point.
  std::deque<std::vector<CMakeCommand>> scripts_;
  std::map<std::string, Routine, std::less<>> routines_;
  /// Each source folder with its folder in the build tree, of which it may have several.
  std::set<std::pair<std::filesystem::path, std::filesystem::path>> entered_;
  /// The source folders that an `add_subdirectory` led into.
  std::set<std::filesystem::path> added_;
  std::size_t steps_ = 0;

  /// What is under way, the innermost last.
  std::deque<CMakeFolder> folders_;
  std::vector<std::filesystem::path> files_;
  std::vector<const CMakeCommand*> calls_;
  /// Those whose rounds are not known.
  std::vector<Location> open_ended_loops_;
  /// Of the last command. The loop, function or file that an exit leaves takes it out.
  Exits exits_ = kGoesOn;
  std::optional<UnusedRoot> unused_root_;
};

bool is_tree(const std::filesystem::path& folder);
/// Whether `path` is `folder` or below it, going by their spelling.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace tablewright
