// The command line of `tablewright`, read into plain data.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/tablewright/gen/job_list.h"
#include "cli/tablewright/verify/verify.h"
#include "command/command.h"
#include "eval/load.h"

namespace tablewright {

struct SubcommandLine {
  /// Null if the line asks for `gen` or `verify`, or only for `message`, as `--help` does.
  const Command* command = nullptr;
  std::optional<GenRequest> gen;
  std::optional<VerifyRequest> verify;
  std::string message;
  LoadOptions load;
  std::vector<std::string> leading_files;
  std::vector<std::string> arguments;
  FlagValues flags;
  std::string output = "-";
  /// These three are for a command that `writes_folder`.
  std::string out_folder = ".";
  std::string depfile;
  bool write_if_changed = false;
  /// Nothing leaves it to the terminal.
  std::optional<bool> colour;
};

/// The subcommands of `tablewright`, in the order of `--help`.
std::span<const Command* const> all_commands();

/// Reads the words after the program's name, or throws a `Failure`.
SubcommandLine parse_subcommand_line(std::span<const std::string> words);

}  // namespace tablewright
