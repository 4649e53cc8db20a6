#include "cli/cmake/tree_jobs.h"

#include <algorithm>
#include <filesystem>

#include "base/names.h"
#include "base/text.h"
#include "cli/cmake/tree_reader.h"

namespace tablewright {
namespace {

namespace fs = std::filesystem;

/// Links stay in the path where they can, since a fork may link its target into lib/Target.
fs::path absolute_folder(const std::string& given) {
  std::error_code cause;
  if (!fs::is_directory(given, cause)) {
    fail(Location::kNowhere, "unreadable-file", "cannot read the folder '{}': {}", given,
         (cause ? cause : std::make_error_code(std::errc::not_a_directory)).message());
  }
  fs::path folder = (fs::absolute(given) / "").lexically_normal().parent_path();
  if (!fs::equivalent(folder, given, cause)) folder = fs::canonical(given);
  // The top of llvm-project stands for its llvm/.
  return !is_tree(folder) && is_tree(folder / "llvm") ? folder / "llvm" : folder;
}

/// A folder outside any tree is a tree of its own.
fs::path tree_around(const fs::path& folder) {
  for (fs::path above = folder; above.has_relative_path(); above = above.parent_path()) {
    if (is_tree(above)) return above;
  }
  return folder;
}

fs::path folder_of_target(const fs::path& tree, const std::string& name) {
  std::vector<std::string> known;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(tree / kTargetsFolder, ignored)) {
    if (entry.is_directory(ignored)) known.push_back(entry.path().filename());
  }
  std::ranges::sort(known);
  auto found = std::ranges::find(known, name);
  if (found == known.end()) found = std::ranges::find(known, lower_case(name), lower_case);
  if (found != known.end()) return fs::path(kTargetsFolder) / *found;
  fail(Location::kNowhere, "usage", "'{}' has no target '{}'{}", (tree / kTargetsFolder).string(),
       name, suggestion(name, std::vector<std::string_view>(known.begin(), known.end())));
}

CMakeVariables pinned_variables(std::span<const std::string> settings) {
  CMakeVariables variables;
  for (const std::string& setting : settings) {
    const std::size_t equals = setting.find('=');
    if (equals == 0 || equals == std::string::npos) {
      fail(Location::kNowhere, "usage", "--set takes NAME=VALUE, not '{}'", setting);
    }
    variables.pin(setting.substr(0, equals), setting.substr(equals + 1));
  }
  return variables;
}

}  // namespace

TreeJobs find_tree_jobs(const TreeRequest& request, SourceFiles& sources,
                        Diagnostics& diagnostics) {
  const fs::path folder = absolute_folder(request.folder);
  const fs::path tree = tree_around(folder);
  std::vector<fs::path> wanted;
  for (const std::string& name : request.targets) wanted.push_back(folder_of_target(tree, name));
  if (wanted.empty()) wanted.push_back(folder.lexically_relative(tree));

  // A tree includes files from beside it, which are not beside a link to it.
  TreeJobs found = TreeReader(wanted, pinned_variables(request.settings), sources, diagnostics)
                       .read(fs::canonical(tree));
  if (diagnostics.has_errors()) return found;
  for (const fs::path& place : wanted) {
    const auto is_there = [&](const TreeJob& job) { return is_within(job.output, place); };
    if (std::ranges::any_of(found.jobs, is_there)) continue;
    diagnostics.report(
        error(Location::kNowhere, "no-jobs",
              "found no job: no CMakeLists.txt in or below '{}' calls tablegen(LLVM ...)",
              (place == "." ? tree : tree / place).string()));
  }
  return found;
}

}  // namespace tablewright
