#include "cli/job.h"

#include <filesystem>
#include <new>

#include "cli/depfile.h"
#include "cli/include_folders.h"
#include "cli/outputs.h"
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

std::unique_ptr<const RecordSet> load_for_job(LoadOptions options, Diagnostics& diagnostics) {
  options.include_folders.push_back(own_include_folder());
  return load(options, diagnostics);
}

void carry_out(const CommandLine& line, const Target& target, Diagnostics& diagnostics,
               const Console& console, PhaseTimes& times) {
  refuse_to_overwrite(target.records(), line.output);
  refuse_to_overwrite(target.records(), line.depfile);
  const std::string stem = std::filesystem::path(line.output).stem();
  const Output output =
      run_action(*line.action, {target.records(), target, line.flags, stem, diagnostics});
  console.write_error(output.remarks);
  if (diagnostics.has_errors()) return;
  times.end("generate");

  // Even beside an unchanged output: Ninja consumes the depfile, and wants it anew each time.
  if (!line.depfile.empty()) {
    write_text(line.depfile, dependency_rule(line, target.records()), false, console);
  }
  write_outputs(line, output, console);
  times.end("write");
}

}  // namespace tablewright
