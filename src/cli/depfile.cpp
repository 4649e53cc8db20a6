#include "cli/depfile.h"

#include <filesystem>

#include "model/instructions/generic_opcodes.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// A path as Make and Ninja read it back.
std::string escaped(std::string_view path) {
  std::string text;
  std::size_t backslashes = 0;
  for (const char next : path) {
    if (next == ' ') text.append(backslashes + 1, '\\');
    if (next == '#' || next == ':') text += '\\';
    if (next == '$') text += '$';
    text += next;
    backslashes = next == '\\' ? backslashes + 1 : 0;
  }
  return text;
}

}  // namespace

std::vector<std::string> further_inputs(const RecordSet& records, const LoadOptions& options) {
  const std::vector<std::string_view> included = records.sources.included_paths();
  std::vector<std::string> inputs(included.begin(), included.end());
  inputs.insert(inputs.end(), options.side_files.begin(), options.side_files.end());
  // PHI is the first of the generic instructions.
  if (const Record* generic = records.find_record("PHI")) {
    std::string path = generic_opcode_path(records, *generic);
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored)) inputs.push_back(std::move(path));
  }
  return inputs;
}

std::string dependency_rule(std::span<const std::string> outputs,
                            std::span<const std::string> inputs) {
  std::string rule;
  for (const std::string& path : outputs) rule.append(rule.empty() ? "" : " ") += escaped(path);
  rule += ':';
  for (const std::string& path : inputs) rule.append(" ") += escaped(path);
  return rule + '\n';
}

std::string dependency_rule(const CommandLine& line, const RecordSet& records) {
  std::vector<std::string> inputs = further_inputs(records, line.load);
  // CMake turns a rule without inputs into an empty file, and Ninja then reruns the job each time.
  if (inputs.empty() && line.load.path != kStandardStream) inputs.push_back(line.load.path);
  return dependency_rule({&line.output, 1}, inputs);
}

}  // namespace tablewright
