// The two halves of one job of `llvm-tblgen`. Several jobs may share the first.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/command_line.h"
#include "cli/console.h"
#include "cli/outputs.h"
#include "cli/phase_times.h"

namespace tablewright {

/// Enters the files that a line names, and those that its action writes beside them.
void enter_files(const CommandLine& line, FileLedger& ledger, Location job = Location::kNowhere);

/// `load`, with Tablewright's own include files within reach.
std::unique_ptr<const RecordSet> load_for_job(LoadOptions options, Diagnostics& diagnostics);

/// What a job may read besides the root: the included files, the side files, and LLVM's list of
/// generic opcodes, which llvm-tblgen has compiled in but the model reads.
std::vector<std::string> further_inputs(const RecordSet& records, const LoadOptions& options);

/// Runs the line's action, and gives its files. There are none if it reports an error.
Delivery carry_out(const CommandLine& line, const Target& target, Diagnostics& diagnostics,
                   const Console& console, PhaseTimes& times);

}  // namespace tablewright
