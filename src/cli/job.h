// The two halves of one job of `llvm-tblgen`. Several jobs may share the first.
#pragma once

#include <memory>

#include "cli/command_line.h"
#include "cli/console.h"
#include "cli/phase_times.h"

namespace tablewright {

/// `load`, with Tablewright's own include files within reach.
std::unique_ptr<const RecordSet> load_for_job(LoadOptions options, Diagnostics& diagnostics);

/// Runs the line's action and, unless that reports an error, writes its files.
void carry_out(const CommandLine& line, const Target& target, Diagnostics& diagnostics,
               const Console& console, PhaseTimes& times);

}  // namespace tablewright
