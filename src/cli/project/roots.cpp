#include "cli/project/roots.h"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <ranges>

#include "base/system/files.h"
#include "cli/common/inputs.h"
#include "cli/project/include_graph.h"
#include "syntax/find_release.h"

namespace tablewright {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<std::string>;

/// How many folders above a file its includer may stand.
constexpr int kLevelsUp = 2;
/// How many includers are loaded to see whether they stand alone.
constexpr std::size_t kMostTrials = 6;

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

void append(Paths& paths, const Paths& more) {
  for (const std::string& path : more) {
    if (std::ranges::count(paths, path) == 0) paths.push_back(path);
  }
}

/// For a file of MLIR, Clang or the like: its project's include folder, and those of the projects
/// beside it that it may build on.
Paths project_include_folders(const std::string& file) {
  for (fs::path folder = real_path(file); folder.has_relative_path();
       folder = folder.parent_path()) {
    const fs::path name = folder.filename();
    if (name == "llvm" || !is_folder(folder / "include" / name)) continue;
    Paths found{folder / "include"};
    for (const char* project : {"mlir", "clang", "llvm"}) {
      const fs::path beside = folder.parent_path() / project / "include";
      if (is_folder(beside)) append(found, {beside});
    }
    return found;
  }
  return {};
}

/// Those that hold the file, or stand beside a folder that does.
Paths folders_named_include(const std::string& file) {
  Paths found;
  fs::path folder = fs::path(real_path(file)).parent_path();
  for (; folder.parent_path().has_relative_path(); folder = folder.parent_path()) {
    if (is_folder(folder / "include")) found.push_back(folder / "include");
  }
  return found;
}

/// Any file of its project may include one that is in an `include` folder.
Paths files_of_project(const std::string& file) {
  fs::path folder = real_path(file);
  while (folder.has_relative_path() && folder.filename() != "include")
    folder = folder.parent_path();
  const fs::path project = folder.parent_path();
  if (!project.has_relative_path()) return {};
  const bool is_in_checkout = is_folder(project.parent_path() / "llvm/include");
  return files_below(is_in_checkout ? project.parent_path() : project, ".td");
}

class RootFinder {
 public:
  RootFinder(const LoadOptions& given, const ListedRoots& listed)
      : given_(given), listed_(listed), graph_(given.other_texts) {
    for (const auto& [root, folders] : listed)
      listed_folders_.insert(folders.begin(), folders.end());
  }

  LoadOptions find() {
    const std::string& file = given_.path;
    std::error_code ignored;
    // A pipe can be read only once.
    if (!fs::is_regular_file(file, ignored) || is_listed(file)) return options_for(file);
    if (graph_.defines_target(file, folders_for(file))) return options_for(file);

    Paths includers = climb({});
    if (const auto target = first_target(includers)) return options_for(*target);
    const Paths targets = target_folders();
    if ((includers.empty() && targets.empty()) || stands_alone(file)) return options_for(file);
    std::erase_if(includers, [&](const std::string& it) { return !leads_to_file(it); });
    for (std::size_t i = 0; i < includers.size(); ++i) {
      if (is_listed(includers[i]) || (i < kMostTrials && stands_alone(includers[i]))) {
        return options_for(includers[i]);
      }
    }
    // Some files of llvm/include make sense only within a target.
    if (const auto target = first_target(climb(targets))) return options_for(*target);
    return options_for(includers.empty() ? file : includers.back());
  }

  std::vector<LoadOptions> find_users(std::span<const std::string> words,
                                      std::set<std::string> known) {
    const auto is_new_user = [&](const std::string& path) {
      return known.insert(path).second && std::ranges::any_of(words, [&](const std::string& it) {
               return graph_.has_word(path, it);
             });
    };
    std::vector<LoadOptions> roots;
    for (const auto& [root, files] : all_includers()) {
      if (std::ranges::count_if(files, is_new_user) > 0) roots.push_back(options_for(root));
    }
    return roots;
  }

 private:
  /// Each with all that it reads. One comes before those that it includes.
  std::vector<std::pair<std::string, std::set<std::string>>> all_includers() {
    std::set<std::string> candidates;
    for (const Paths& paths : {climb({}), files_of_project(given_.path)}) {
      for (const std::string& it : paths) candidates.insert(real_path(it));
    }
    for (const std::string& it : std::views::keys(listed_)) candidates.insert(it);
    for (const std::string& it : std::views::keys(given_.other_texts)) candidates.insert(it);
    std::vector<std::pair<std::string, std::set<std::string>>> found;
    for (const std::string& root : candidates) {
      std::set<std::string> files = graph_.real_paths_of(root, folders_for(root));
      if (files.contains(real_path(given_.path))) found.emplace_back(root, std::move(files));
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const auto& it) { return it.second.size(); });
    return found;
  }

  bool is_listed(const std::string& path) const { return listed_.contains(real_path(path)); }

  Paths folders_for(const std::string& root) const {
    Paths folders = given_.include_folders;
    const Paths usual = usual_include_folders(root);
    if (is_listed(root)) append(folders, listed_.at(real_path(root)));
    append(folders, {usual.front()});
    append(folders, project_include_folders(root));
    append(folders, usual);
    append(folders, folders_named_include(root));
    // A new file is not listed yet, and may need what the others do.
    if (!is_listed(root))
      folders.insert(folders.end(), listed_folders_.begin(), listed_folders_.end());
    return folders;
  }

  LoadOptions options_for(const std::string& root) const {
    LoadOptions options = given_;
    options.path = root;
    options.include_folders = folders_for(root);
    return options;
  }

  bool stands_alone(const std::string& root) const {
    Diagnostics diagnostics;
    load_for_job(options_for(root), diagnostics);
    return !diagnostics.has_errors();
  }

  bool leads_to_file(const std::string& root) {
    return graph_.includes(root, folders_for(root), given_.path);
  }

  std::optional<std::string> first_target(const Paths& roots) {
    for (const std::string& it : roots) {
      if (graph_.defines_target(it, folders_for(it)) && leads_to_file(it)) return it;
    }
    return std::nullopt;
  }

  /// Those of the checkout that holds the file.
  Paths target_folders() const {
    const std::optional<fs::path> checkout = enclosing_checkout(given_.path);
    if (!checkout) return {};
    Paths folders;
    std::error_code ignored;
    for (const auto& it : fs::directory_iterator(*checkout / "lib/Target", ignored)) {
      if (it.is_directory(ignored)) folders.push_back(it.path());
    }
    std::ranges::sort(folders);
    return folders;
  }

  /// What may include the file, directly or not, the nearest first. It looks near each file, in the
  /// user's include folders, and in `further`.
  Paths climb(const Paths& further) {
    Paths found{given_.path};
    std::set<std::string> seen{real_path(given_.path)};
    for (std::size_t i = 0; i < found.size(); ++i) {
      Paths folders{fs::path(found[i]).parent_path()};
      for (int level = 0; level < kLevelsUp; ++level) {
        folders.push_back((folders.back() / fs::path("..")).lexically_normal());
      }
      append(folders, given_.include_folders);
      if (i == 0) append(folders, further);
      Paths includers = graph_.likely_includers(found[i], folders);
      // AMDGPU.td comes before R600.td, though both include some files.
      std::ranges::stable_partition(includers, [](const std::string& it) {
        const fs::path path = real_path(it);
        return path.stem() == path.parent_path().filename();
      });
      for (std::string& it : includers) {
        if (seen.insert(real_path(it)).second) found.push_back(std::move(it));
      }
    }
    found.erase(found.begin());
    return found;
  }

  const LoadOptions& given_;
  const ListedRoots& listed_;
  IncludeGraph graph_;
  std::set<std::string> listed_folders_;
};

}  // namespace

LoadOptions options_for_root(const LoadOptions& given, const ListedRoots& listed) {
  return RootFinder(given, listed).find();
}

std::vector<LoadOptions> roots_of_users(const LoadOptions& given, const ListedRoots& listed,
                                        std::span<const std::string> words,
                                        std::set<std::string> known) {
  return RootFinder(given, listed).find_users(words, std::move(known));
}

}  // namespace tablewright
