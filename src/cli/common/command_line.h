// llvm-tblgen's command line, read into plain data. Nothing here runs anything.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cli/common/console.h"
#include "command/action.h"
#include "eval/load.h"

namespace tablewright {

constexpr std::string_view kProgramName = "tablewright-tblgen";
constexpr std::string_view kExplorerName = "tablewright";
constexpr std::string_view kReleaseHelp =
    "The release of LLVM to follow (default: that of the Target.td on the include path)";

struct CommandLine {
  enum class Request : std::uint8_t { kRun, kHelp, kVersion };

  Request request = Request::kRun;
  /// Lines that agree on this can share one record set.
  LoadOptions load = {.path = std::string(kStandardStream)};
  /// Never null in a request to run.
  const Action* action = nullptr;
  FlagValues flags;
  std::string output{kStandardStream};
  /// Empty for none.
  std::string depfile;
  bool write_if_changed = false;
  bool allows_images = true;
  bool time_phases = false;
  /// As for a `Job`. No flag sets it.
  bool is_for_check = false;
  /// Nothing leaves it to the terminal.
  std::optional<bool> colour;
};

/// Reads the words after the program's name, with response files expanded, or throws a `Failure`.
CommandLine parse_command_line(std::span<const std::string> arguments);

std::string help_text();

/// An option's number as decimal digits. As in LLVM's tools, 0x, 0b, 0o or 0 may give its base.
/// Throws a `Failure` if it is none.
std::string decimal_of(std::string_view option, const std::string& value);

}  // namespace tablewright
