#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace tablewright {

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

}  // namespace tablewright
