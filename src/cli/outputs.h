// The files that a run writes. Each function that returns nothing may throw a `Failure`.
#pragma once

#include "cli/command_line.h"
#include "cli/console.h"
#include "emit/action.h"

namespace tablewright {

/// Whether `path` is standard output or a device such as /dev/null, which many may write to.
bool is_stream(const std::string& path);
/// Where an action's further file goes, unless the main one is a stream.
std::string extra_path(const std::string& main, std::string_view suffix);

/// Fails if `path` is, by any name, one of the description's own files.
void refuse_to_overwrite(const RecordSet& records, const std::string& path);

/// Writes one file, or standard output for "-".
void write_text(const std::string& path, std::string_view text, bool only_if_changed,
                const Console& console);
/// Writes an action's files where the command line says.
void write_outputs(const CommandLine& line, const Output& output, const Console& console);

}  // namespace tablewright
