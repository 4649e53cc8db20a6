#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command_line.h"

namespace tablewright {

/// Anything that may follow a dash: a general option, an action or an action's flag.
struct Option {
  enum class Takes : std::uint8_t {
    kNothing,
    /// `=true` or `=false`, or nothing for true.
    kTruth,
    kNumber,
    kText,
  };

  std::string name;
  Takes takes;
  /// Receives "true" or "false" for a truth, and decimal digits for a number.
  std::function<void(CommandLine&, const std::string&)> apply;
  /// For `--help`, which leaves out an option that has no help.
  std::string_view value_name = {};
  std::string help = {};

  /// Applies a value as the user wrote it, or throws a `Failure` if it is not of the right kind.
  void give(CommandLine& line, const std::string& value) const;
};

std::vector<Option> general_options();
Option option_for(const Flag& flag);
/// Those above, the actions and their flags.
std::vector<Option> all_options();

/// An option's number as decimal digits. As in LLVM's tools, 0x, 0b, 0o or 0 may give its base.
/// Throws a `Failure` if it is none.
std::string decimal_of(std::string_view option, const std::string& value);

/// The files that a job reads besides the description, given its action's or command's flags.
std::vector<std::string> side_files(std::span<const Flag* const> taken, const FlagValues& values);

}  // namespace tablewright
