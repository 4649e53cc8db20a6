#include "cli/cmake/tree_reader.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <system_error>
#include <utility>

#include "base/text.h"

namespace tablewright {
namespace {

namespace fs = std::filesystem;

/// They run generators other than llvm-tblgen.
constexpr std::array kOtherProjectsCalls{"clang_tablegen", "lldb_tablegen", "mlir_tablegen"};

/// Whether it comes with CMake or LLVM. Those hold no job, and need not be at hand.
bool is_stock_module(const fs::path& file) {
  constexpr std::array kFamilies{"CMake", "CPack", "CTest", "Check", "Find"};
  constexpr std::array kOthers{"AddClang",
                               "AddFileDependencies",
                               "AddLLVM",
                               "AddMLIR",
                               "AddOCaml",
                               "AddSphinxTarget",
                               "CrossCompile",
                               "DetermineGCCCompatible",
                               "ExternalProject",
                               "FeatureSummary",
                               "FetchContent",
                               "GNUInstallDirs",
                               "GenerateExportHeader",
                               "GetHostTriple",
                               "GetLibraryName",
                               "GoogleTest",
                               "HandleLLVMOptions",
                               "HandleLLVMStdlib",
                               "InstallRequiredSystemLibraries",
                               "LLVM-Build",
                               "LLVM-Config",
                               "LLVMCheckLinkerFlag",
                               "LLVMConfig",
                               "LLVMDistributionSupport",
                               "LLVMExternalProjectUtils",
                               "LLVMProcessSources",
                               "ProcessorCount",
                               "TableGen",
                               "TestBigEndian",
                               "VersionFromVCS"};
  const std::string name = file.stem();
  return std::ranges::count(kOthers, name) != 0 ||
         std::ranges::any_of(kFamilies, [&](const char* start) { return name.starts_with(start); });
}

/// Without a final slash.
fs::path normal_folder(const fs::path& folder) {
  const fs::path normal = folder.lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

}  // namespace

bool is_tree(const fs::path& folder) {
  std::error_code ignored;
  return fs::is_directory(folder / kTargetsFolder, ignored);
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return folder == "." || std::ranges::mismatch(folder, path).in1 == folder.end();
}

TreeReader::TreeReader(std::vector<fs::path> wanted, CMakeVariables variables, SourceFiles& sources,
                       Diagnostics& diagnostics)
    : wanted_(std::move(wanted)),
      variables_(std::move(variables)),
      sources_(sources),
      diagnostics_(diagnostics) {}

TreeJobs TreeReader::read(const fs::path& tree) && {
  for (const char* name :
       {"CMAKE_SOURCE_DIR", "PROJECT_SOURCE_DIR", "LLVM_SOURCE_DIR", "LLVM_MAIN_SRC_DIR"}) {
    variables_.set(name, {tree});
  }
  if (const CMakeValue* given = variables_.pinned("CMAKE_BINARY_DIR")) {
    build_tree_ = normal_folder(fs::current_path() / given->text);
  }
  for (const char* name : {"CMAKE_BINARY_DIR", "PROJECT_BINARY_DIR", "LLVM_BINARY_DIR"}) {
    variables_.pin(name, build_tree_);
  }
  variables_.set("LLVM_MAIN_INCLUDE_DIR", {tree / "include"});
  variables_.set("CMAKE_MODULE_PATH", {tree / "cmake/modules"});
  variables_.set(std::string(kFlagsVariable), {});
  folders_.push_back({tree, {}, {}, {tree / "include"}});
  enter(tree, ".");
  report_unused_root();
  std::ranges::stable_sort(found_.jobs, {},
                           [](const TreeJob& job) { return job.output.parent_path(); });
  return std::move(found_);
}

bool TreeReader::is_wanted() const {
  return std::ranges::any_of(
      wanted_, [&](const fs::path& wanted) { return is_within(folders_.back().build, wanted); });
}

bool TreeReader::is_in_back_end() const {
  const CMakeFolder& folder = folders_.back();
  return is_wanted() && (is_within(folder.build, kTargetsFolder) || !is_tree(folder.tree));
}

bool TreeReader::enter(const fs::path& source, const fs::path& build) {
  const auto is_on_the_way = [&](const fs::path& wanted) {
    return is_within(build, wanted) || is_within(wanted, build);
  };
  if (std::ranges::none_of(wanted_, is_on_the_way) || !entered_.emplace(source, build).second)
    return false;
  std::error_code ignored;
  const auto is_this = [&](const CMakeFolder& open) {
    return fs::equivalent(open.source, source, ignored);
  };
  if (fs::is_symlink(source, ignored) && std::ranges::any_of(folders_, is_this)) return false;

  // A folder is entered once, however often the loop that names it goes round.
  const std::vector<Location> outer_loops = std::exchange(open_ended_loops_, {});
  folders_.push_back({folders_.back().tree, source, build, folders_.back().include_folders});
  variables_.in_scope([&] {
    variables_.set("CMAKE_CURRENT_SOURCE_DIR", {source});
    variables_.set("CMAKE_CURRENT_BINARY_DIR", {normal_folder(build_tree_ / build)});
    const fs::path script = source / "CMakeLists.txt";
    if (fs::exists(fs::symlink_status(script, ignored))) run_file(script, Location::kNowhere);
    enter_other_subfolders();
  });
  folders_.pop_back();
  open_ended_loops_ = outer_loops;
  return true;
}

void TreeReader::enter_other_subfolders() {
  const CMakeFolder& folder = folders_.back();
  std::error_code cause;
  std::set<fs::path> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.source, cause)) {
    std::error_code ignored;
    if (!entry.is_directory(ignored) || added_.contains(entry.path())) continue;
    const bool is_build_tree = is_file(entry.path() / "CMakeCache.txt");
    const fs::path name = entry.path().filename();
    if (!is_build_tree && !name.native().starts_with('.')) names.insert(name);
  }
  if (cause) {
    diagnostics_.report(error(Location::kNowhere, "unreadable-file", "cannot read '{}': {}",
                              folder.source.string(), cause.message()));
  }
  for (const fs::path& name : names)
    enter(folder.source / name, normal_folder(folder.build / name));
}

void TreeReader::run_file(const fs::path& path, Location included_at) {
  if (std::ranges::count(files_, path) != 0) return;
  const bool is_parsed = diagnostics_.attempt([&] {
    try {
      scripts_.push_back(parse_cmake(sources_.open(path, included_at)));
    } catch (const std::system_error& cause) {
      fail(included_at, "unreadable-file", "cannot read '{}': {}", path.string(),
           cause.code().message());
    }
  });
  if (!is_parsed) return;
  found_.cmake_files.push_back(path);
  const CMakeValue outer = variables_.value_of("CMAKE_CURRENT_LIST_DIR", included_at);
  variables_.set("CMAKE_CURRENT_LIST_DIR", {path.parent_path()});
  files_.push_back(path);
  run(scripts_.back());
  exits_ = kGoesOn;
  files_.pop_back();
  variables_.set("CMAKE_CURRENT_LIST_DIR", outer);
}

void TreeReader::run_command(const CMakeCommand& command) {
  const std::string& name = command.name;
  if (name == "tablegen") return add_job(command);
  if (name == "include") return include(command);
  if (name == "add_subdirectory") return add_subdirectory(command);
  if (name == "include_directories") return add_include_directories(command);
  if (name == "foreach" || name == "while") return run_loop(command);
  if (name == "block") return run_block(command);
  if (name == "return" || name == "break" || name == "continue") return run_exit(command);
  if (name == "project") return variables_.set("PROJECT_SOURCE_DIR", {folders_.back().source});
  if ((name == "function" || name == "macro") && !command.arguments.empty()) {
    const bool is_helper =
        name == "function" && is_within(files_.back(), folders_.back().tree / "cmake");
    routines_[lower_case(command.arguments.front().text)] = {&command, is_helper};
    return;
  }
  const auto routine = routines_.find(name);
  if (routine == routines_.end()) return run_unknown(command);
  std::set<std::string_view> seen;
  const auto [definition, is_helper] = routine->second;
  if (is_helper && !bears_on_job(definition->body, seen)) return run_unknown(command);
  call(command, *definition);
}

void TreeReader::run_unknown(const CMakeCommand& command) {
  if (command.name == "set" && !command.arguments.empty() &&
      command.arguments.front().text == kRootVariable && is_wanted()) {
    report_unused_root();
    unused_root_ = {command.where, is_in_back_end()};
  }
  constexpr std::array kHandlersOfFlags{"set", "list", "string", "message",
                                        "cmake_parse_arguments"};
  const auto is_action = [](const CMakeValue& word) {
    return word.text.starts_with("-gen-") || word.text.starts_with("--gen-");
  };
  const bool has_action = is_wanted() && std::ranges::count(kHandlersOfFlags, command.name) == 0 &&
                          std::ranges::any_of(variables_.expand(command.arguments), is_action);
  variables_.apply(command);
  if (!has_action) return;
  unused_root_.reset();
  if (std::ranges::count(kOtherProjectsCalls, command.name) != 0) return;
  fail(command.where, "cmake-not-followed",
       "this seems to run a generator, but no file that was read leads from {}() to tablegen()",
       command.name);
}

bool TreeReader::bears_on_job(Block commands, std::set<std::string_view>& seen) const {
  return std::ranges::any_of(commands, [&](const CMakeCommand& command) {
    const auto is_setting = [](const CMakeArgument& word) {
      return word.text == kRootVariable || word.text == kFlagsVariable;
    };
    if (command.name == "tablegen" || std::ranges::any_of(command.arguments, is_setting) ||
        bears_on_job(command.body, seen)) {
      return true;
    }
    const auto routine = routines_.find(command.name);
    return routine != routines_.end() && seen.insert(command.name).second &&
           bears_on_job(routine->second.definition->body, seen);
  });
}

void TreeReader::call(const CMakeCommand& command, const CMakeCommand& definition) {
  const auto is_this = [&](const CMakeCommand* open) { return open->name == command.name; };
  if (std::ranges::any_of(calls_, is_this)) {
    std::set<std::string_view> seen;
    if (!is_wanted() || !bears_on_job(definition.body, seen)) return;
    fail(command.where, "cmake-not-followed", "cannot follow the recursion of {}()", command.name);
  }
  const std::vector<CMakeValue> words = variables_.expand(command.arguments);
  const std::size_t named = std::min(definition.arguments.size() - 1, words.size());
  CMakeVariables::Values bound{{"ARGV", cmake_list(words)},
                               {"ARGN", cmake_list(std::span(words).subspan(named))}};
  for (std::size_t i = 0; i < words.size(); ++i) {
    bound[fmt::format("ARGV{}", i)] = words[i];
    if (i < named) bound[std::string(definition.arguments[i + 1].text)] = words[i];
  }
  // A macro has no scope, so the caller's values of these names must be put back.
  const auto exchange = [&] {
    for (auto& [name, value] : bound) {
      variables_.set(name, std::exchange(value, variables_.value_of(name, command.where)));
    }
  };
  const auto run_body = [&] {
    exchange();
    calls_.push_back(&command);
    run(definition.body);
    calls_.pop_back();
    exchange();
  };
  if (definition.name == "macro") return run_body();
  variables_.in_scope(run_body);
  exits_ = kGoesOn;
}

void TreeReader::include(const CMakeCommand& command) {
  const std::vector<CMakeValue> words = variables_.expand(command.arguments);
  if (words.empty()) return;
  const CMakeFolder& folder = folders_.back();
  const CMakeValue& name = words.front();
  std::vector<fs::path> places{folder.source / name.text};
  for (const CMakeValue& modules : elements_of(variables_.value_of("CMAKE_MODULE_PATH", {}))) {
    places.push_back(folder.source / modules.text / (name.text + ".cmake"));
  }
  // CMake takes `..` by the letter, even after a link.
  for (fs::path& place : places) place = place.lexically_normal();
  const auto place = std::ranges::find_if(places, is_file);
  if (!name.doubt && place != places.end()) return run_file(*place, name.where);

  // Outside back ends, LLVM itself includes files that a tree may lack.
  if (!is_in_back_end() || is_stock_module(name.text) ||
      std::ranges::count(words, "OPTIONAL", &CMakeValue::text) != 0) {
    return;
  }
  fail(name.where, "cmake-not-followed", "cannot find the file '{}', which may hold jobs",
       command.arguments.front().text);
}

/// The folder sees the variables as they are now. One that is not named plainly has its turn at the
/// end of this file.
void TreeReader::add_subdirectory(const CMakeCommand& command) {
  std::vector<CMakeValue> words = variables_.expand(command.arguments);
  std::erase_if(words, [](const CMakeValue& word) {
    return word.text == "EXCLUDE_FROM_ALL" || word.text == "SYSTEM";
  });
  if (words.empty() || cmake_list(words).doubt) return;
  const CMakeFolder& parent = folders_.back();
  const fs::path source = normal_folder(parent.source / words.front().text);
  const fs::path name =
      words.size() > 1 ? fs::path(words[1].text) : source.lexically_relative(parent.source);
  const fs::path build = normal_folder(build_tree_ / parent.build / name);
  if (!is_file(source / "CMakeLists.txt") || !is_within(build, build_tree_)) return;
  if (std::ranges::count(folders_, source, &CMakeFolder::source) != 0) {
    if (!is_in_back_end()) return;
    fail(command.where, "cmake-not-followed", "cannot follow a folder that adds itself");
  }
  if (enter(source, build.lexically_relative(build_tree_))) added_.insert(source);
}

/// Most are for C++. If one that is left out was needed, the job's `include` will say so.
void TreeReader::add_include_directories(const CMakeCommand& command) {
  CMakeFolder& folder = folders_.back();
  std::vector<std::string> added;
  bool comes_first = false;
  for (const CMakeValue& word : variables_.expand(command.arguments)) {
    comes_first = comes_first || word.text == "BEFORE";
    const fs::path path = normal_folder(folder.source / word.text);
    std::error_code ignored;
    if (!word.doubt && fs::is_directory(path, ignored)) added.push_back(path);
  }
  std::vector<std::string>& all = folder.include_folders;
  all.insert(comes_first ? all.begin() : all.end(), added.begin(), added.end());
}

void TreeReader::add_job(const CMakeCommand& command) try {
  if (!is_wanted()) return;
  unused_root_.reset();
  if (!open_ended_loops_.empty()) {
    fail(error(command.where, "cmake-not-followed", "cannot tell how many jobs this is")
             .note(open_ended_loops_.back(), "this loop's rounds are not known"));
  }
  if (std::optional<TreeJob> job = job_of_call(command, variables_, folders_.back())) {
    found_.jobs.push_back(std::move(*job));
  }
} catch (Failure& failure) {
  for (const CMakeCommand* call : calls_ | std::views::reverse) {
    failure.diagnostic.note(call->where, "in this call");
  }
  throw;
}

void TreeReader::report_unused_root() {
  if (!unused_root_) return;
  Diagnostic unused = warning(unused_root_->where, "cmake-unused-root",
                              "found no call of tablegen() for this description");
  if (unused_root_->is_of_back_end) unused.severity = Severity::kError;
  diagnostics_.report(std::move(unused));
  unused_root_.reset();
}

}  // namespace tablewright
