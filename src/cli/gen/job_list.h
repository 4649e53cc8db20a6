#pragma once

#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "base/source_files.h"
#include "cli/command_line.h"
#include "cli/file_ledger.h"
#include "cli/gen/request.h"

namespace tablewright {

struct ListedJob {
  /// Its line in the file of jobs. Nowhere for the short form.
  Location where;
  CommandLine line;

  /// "-gen-emitter ARM.td -o ARMGenMCCodeEmitter.inc"
  std::string name() const;
};

/// The jobs that a request stands for. One that is wrong is reported and left out, and trouble with
/// the whole request is thrown as a `Failure`. The file of jobs is read into `sources`, and every
/// file that is named goes into the ledger.
std::vector<ListedJob> list_jobs(const GenRequest& request, SourceFiles& sources,
                                 FileLedger& ledger, Diagnostics& diagnostics);

}  // namespace tablewright
