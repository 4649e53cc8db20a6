#pragma once

#include "base/source_files.h"
#include "cli/command_line.h"
#include "cli/console.h"
#include "emit/action.h"

namespace tablewright {

/// Writes an action's files and the depfile where the command line says, or throws a `Failure`.
void write_outputs(const CommandLine& line, const Output& output, const SourceFiles& sources,
                   const Console& console);

/// Whether `path` is standard output or a device such as /dev/null, which many may write to.
bool is_stream(const std::string& path);
/// Where an action's further file goes, unless the main one is a stream.
std::string extra_path(const std::string& main, std::string_view suffix);

/// Writes one file, or standard output for "-", or throws a `Failure`.
void write_text(const std::string& path, std::string_view text, bool only_if_changed,
                const Console& console);

/// A rule for Make or Ninja.
std::string dependency_rule(std::span<const std::string_view> outputs,
                            std::span<const std::string_view> inputs);

/// Shows one line on a terminal, in place of the last. An empty one clears it.
void show_progress(const Console& console, std::string_view text);

void print_diagnostics(const Diagnostics& diagnostics, const SourceFiles& sources,
                       std::string_view program, const Console& console);
/// `records` holds the sources, and is null if none were read.
void print_diagnostics(const Diagnostics& diagnostics, const RecordSet* records,
                       std::string_view program, const Console& console);

}  // namespace tablewright
