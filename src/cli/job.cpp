#include "cli/job.h"

#include <algorithm>
#include <filesystem>
#include <new>

#include "cli/include_folders.h"
#include "cli/outputs.h"
#include "emit/encodings/generate.h"
#include "model/target.h"

namespace tablewright {
namespace {

Output run_action(const Action& action, const Job& job) {
  try {
    return action.run(job);
  } catch (const std::bad_alloc&) {
    fail(job.records.start(), "out-of-memory", "memory ran out in -{} on this description",
         action.name);
  }
}

}  // namespace

std::vector<std::string> side_files(std::span<const Flag* const> taken, const FlagValues& values) {
  if (std::ranges::count(taken, &encodings_flags::kList) == 0) return {};
  const std::span<const std::string> lists = values.all(encodings_flags::kList);
  return {lists.begin(), lists.end()};
}

std::unique_ptr<const RecordSet> load_for_job(LoadOptions options, Diagnostics& diagnostics) {
  options.include_folders.push_back(own_include_folder());
  return load(options, diagnostics);
}

void carry_out(const CommandLine& line, const Target& target, Diagnostics& diagnostics,
               const Console& console, PhaseTimes& times) {
  const std::string stem = std::filesystem::path(line.output).stem();
  const Output output =
      run_action(*line.action, {target.records(), target, line.flags, stem, diagnostics});
  console.write_error(output.remarks);
  if (diagnostics.has_errors()) return;
  times.end("generate");

  write_outputs(line, output, target.records().sources, console);
  times.end("write");
}

}  // namespace tablewright
