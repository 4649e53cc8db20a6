#include "cli/cmake/tablegen_call.h"

#include <algorithm>
#include <span>

#include "base/diagnostics.h"
#include "cli/common/inputs.h"

namespace tablewright {
namespace {

const std::string& certain_text(const CMakeValue& word, Location call) {
  if (const auto& doubt = word.doubt) {
    fail(error(call, "cmake-unknown-value",
               "cannot tell the value of {} for this job; give it with --set {}=VALUE",
               doubt->variable, doubt->variable)
             .note(doubt->where, "{}", doubt->why));
  }
  if (word.text.find("$<") != std::string::npos) {
    fail(call, "cmake-not-followed", "cannot evaluate the generator expression in '{}'", word.text);
  }
  return word.text;
}

/// LLVM hands the words to a shell, which takes the quotes from `-combiners="A"`.
std::string unquoted(std::string word) {
  std::erase(word, '"');
  return word;
}

/// A relative folder is in the build tree too, since that is where a job runs.
void add_include_folder(const std::filesystem::path& folder, TreeJob& job) {
  const std::string path = folder.has_filename() ? folder : folder.parent_path();
  if (folder.is_relative() || path.starts_with(kBuildTree)) return;
  if (std::ranges::count(job.include_folders, path) == 0) job.include_folders.push_back(path);
}

void add_flags(std::span<const CMakeValue> words, TreeJob& job) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string word = unquoted(certain_text(words[i], job.where));
    if (word == "-I" && i + 1 < words.size()) {
      add_include_folder(unquoted(certain_text(words[++i], job.where)), job);
    } else if (word.starts_with("-I") && word != "-I") {
      add_include_folder(word.substr(word.starts_with("-I=") ? 3 : 2), job);
    } else {
      job.flags.push_back(word);
    }
  }
}

std::string root_of(Location call, const CMakeVariables& variables, const CMakeFolder& folder) {
  const CMakeValue name = variables.value_of(kRootVariable, call);
  const std::filesystem::path root = folder.source / certain_text(name, call);
  std::error_code ignored;
  if (std::filesystem::is_regular_file(root, ignored)) return root;
  fail(error(call, "cmake-missing-root", "this job reads '{}', which is no file", root.string())
           .note(name.where, "it is named here"));
}

std::filesystem::path output_of(const CMakeValue& name, Location call, const CMakeFolder& folder) {
  std::filesystem::path output = (folder.build / certain_text(name, call)).lexically_normal();
  if (output.is_absolute() || !output.has_filename() || *output.begin() == "..") {
    fail(name.where, "cmake-not-followed", "'{}' is no file in the build tree", name.text);
  }
  return output;
}

/// The words after the output's name. A keyword takes all up to the next one.
struct CallArguments {
  explicit CallArguments(std::span<const CMakeValue> words) {
    std::vector<CMakeValue> dependencies;
    std::vector<CMakeValue>* current = &flags;
    for (const CMakeValue& word : words) {
      if (word.text == "DEPENDS" || word.text == "EXTRA_INCLUDES") {
        current = word.text == "DEPENDS" ? &dependencies : &extra_includes;
      } else {
        // They pass through `${ARGN}`, which splits even a quoted list.
        for (CMakeValue& element : elements_of(word)) current->push_back(std::move(element));
      }
    }
  }

  std::vector<CMakeValue> flags;
  std::vector<CMakeValue> extra_includes;
};

}  // namespace

bool TreeJob::runs(const std::string& action) const {
  return std::ranges::count(flags, "-" + action) + std::ranges::count(flags, "--" + action) != 0;
}

std::vector<std::string> TreeJob::words() const {
  std::vector<std::string> all = flags;
  for (const std::string& folder : include_folders) all.push_back("-I" + folder);
  all.push_back(root);
  return all;
}

std::optional<TreeJob> job_of_call(const CMakeCommand& call, const CMakeVariables& variables,
                                   const CMakeFolder& folder) {
  const std::vector<CMakeValue> words = variables.expand(call.arguments);
  if (words.size() < 2) {
    fail(call.where, "cmake-not-followed", "tablegen() needs a project and the name of an output");
  }
  const std::string& project = certain_text(words[0], call.where);
  if (project != "LLVM" && project != "LLVM_HEADERS") return std::nullopt;

  TreeJob job{.where = call.where,
              .output = output_of(words[1], call.where, folder),
              .flags = {},
              .include_folders = {},
              .root = root_of(call.where, variables, folder)};
  const std::span<const CMakeValue> rest(words.begin() + 2, words.end());
  const CallArguments arguments(rest);
  // A job runs there, and looks there first.
  add_include_folder(variables.value_of("CMAKE_CURRENT_BINARY_DIR", call.where).text, job);
  add_flags(arguments.flags, job);
  add_include_folder(folder.source, job);
  for (const CMakeValue& extra : arguments.extra_includes) {
    add_include_folder(certain_text(extra, call.where), job);
  }
  for (const std::string& inherited : folder.include_folders) add_include_folder(inherited, job);
  add_flags(elements_of(variables.value_of(kFlagsVariable, call.where)), job);
  // For a tree without its upper CMake files, and for a back end outside any tree.
  for (const std::string& usual : usual_include_folders(job.root)) add_include_folder(usual, job);
  return job;
}

}  // namespace tablewright
