#pragma once

#include "base/source_files.h"
#include "cli/command_line.h"
#include "cli/console.h"
#include "emit/action.h"

namespace tablewright {

/// Writes an action's files and the depfile where the command line says, or throws a `Failure`.
void write_outputs(const CommandLine& line, const Output& output, const SourceFiles& sources,
                   const Console& console);

/// Writes one file, or standard output for "-", or throws a `Failure`.
void write_text(const std::string& path, std::string_view text, bool only_if_changed,
                const Console& console);

/// `records` holds the sources, and is null if none were read.
void print_diagnostics(const Diagnostics& diagnostics, const RecordSet* records,
                       std::string_view program, const Console& console);

}  // namespace tablewright
