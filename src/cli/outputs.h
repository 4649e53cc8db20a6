#pragma once

#include "base/source_files.h"
#include "cli/command_line.h"
#include "cli/console.h"
#include "emit/action.h"

namespace tablewright {

/// Writes an action's files and the depfile where the command line says, or throws a `Failure`.
void write_outputs(const CommandLine& line, const Output& output, const SourceFiles& sources,
                   const Console& console);

}  // namespace tablewright
