// The standard streams, and what a run says on standard error.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace tablewright {

class Diagnostics;
class RecordSet;
class SourceFiles;

/// Stands for standard input or standard output in place of a path.
constexpr std::string_view kStandardStream = "-";

/// The three standard streams, which a test replaces by strings.
struct Console {
  /// These two throw `std::system_error` on failure.
  std::function<std::string()> read_input;
  std::function<void(std::string_view)> write_output;
  std::function<void(std::string_view)> write_error;
  /// On standard error, and on standard output.
  bool shows_colour = false;
  bool shows_colour_in_output = false;
  /// Whether standard error is a terminal, on which a line can be written over.
  bool shows_progress = false;
};

/// The streams of this process.
Console standard_console();

/// Shows one line on a terminal, in place of the last. An empty one clears it.
void show_progress(const Console& console, std::string_view text);

void print_diagnostics(const Diagnostics& diagnostics, const SourceFiles& sources,
                       std::string_view program, const Console& console);
/// `records` holds the sources, and is null if none were read.
void print_diagnostics(const Diagnostics& diagnostics, const RecordSet* records,
                       std::string_view program, const Console& console);

/// Runs `work` on a stack that suits the evaluator, and reports a `Failure` or a lack of memory.
void run_guarded(Diagnostics& diagnostics, const std::function<void()>& work);

}  // namespace tablewright
