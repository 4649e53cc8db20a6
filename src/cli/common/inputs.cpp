#include "cli/common/inputs.h"

#include <filesystem>

#include "base/system/files.h"
#include "model/instructions/generic_opcodes.h"
#include "syntax/find_release.h"

namespace tablewright {
namespace {

/// Holds the .td files of tablewright/. It is beside the programs' folder, when built and when
/// installed.
std::string own_include_folder() {
  return std::filesystem::path(this_program()).parent_path().parent_path() / "include";
}

}  // namespace

std::vector<std::string> usual_include_folders(const std::string& root) {
  const std::filesystem::path home = std::filesystem::path(root).parent_path();
  if (const auto checkout = enclosing_checkout(root)) {
    return {home, *checkout / "include", *checkout / "lib/Target"};
  }
  return {home, INSTALLED_LLVM_INCLUDES};
}

std::unique_ptr<const RecordSet> load_for_job(LoadOptions options, Diagnostics& diagnostics) {
  options.include_folders.push_back(own_include_folder());
  return load(options, diagnostics);
}

CompanionRequest meanings_file(const RecordSet& records) {
  const std::vector<const Record*> targets = records.derived_from(records.find_class("Target"));
  if (targets.size() != 1) return {};
  const std::string_view name = targets.front()->name();
  return {{fmt::format("{}Meanings.td", name), fmt::format("tablewright/meanings/{}.td", name)},
          targets.front()->where};
}

std::vector<std::string> further_inputs(const RecordSet& records, const LoadOptions& options) {
  const std::vector<std::string_view> included = records.sources.included_paths();
  std::vector<std::string> inputs(included.begin(), included.end());
  inputs.insert(inputs.end(), records.release_witnesses.begin(), records.release_witnesses.end());
  // Not every action needs these, and a build stops at an input that is missing.
  const auto add_if_present = [&](const std::string& path) {
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored)) inputs.push_back(path);
  };
  for (const std::string& path : options.side_files) add_if_present(path);
  // PHI is the first of the generic instructions.
  if (const Record* generic = records.find_record("PHI")) {
    add_if_present(generic_opcode_path(records, *generic));
  }
  return inputs;
}

std::vector<std::string> side_files(std::span<const Flag* const> taken, const FlagValues& values) {
  std::vector<std::string> paths;
  for (const Flag* flag : taken) {
    if (flag->kind != Flag::kFile) continue;
    for (const std::string& path : values.all(*flag)) paths.push_back(path);
  }
  return paths;
}

}  // namespace tablewright
