#include "cli/job.h"

#include <filesystem>

#include "cli/include_folders.h"
#include "cli/outputs.h"
#include "model/target.h"

namespace tablewright {

std::unique_ptr<const RecordSet> load_for_job(LoadOptions options, Diagnostics& diagnostics) {
  options.include_folders.push_back(own_include_folder());
  return load(options, diagnostics);
}

void carry_out(const CommandLine& line, const Target& target, Diagnostics& diagnostics,
               const Console& console, PhaseTimes& times) {
  const std::string stem = std::filesystem::path(line.output).stem();
  const Output output = line.action->run({target.records(), target, line.flags, stem, diagnostics});
  if (diagnostics.has_errors()) return;
  times.end("generate");

  console.write_error(output.remarks);
  write_outputs(line, output, target.records().sources, console);
  times.end("write");
}

}  // namespace tablewright
