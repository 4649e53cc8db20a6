// The list of all commands but `gen` and `verify`.
#include <vector>

#include "cli/tablewright/subcommand_line.h"

// A command's file defines `extern const Command kThingCommand{...}`. Its one line here both
// declares and lists it.
#define COMMAND(constant)          \
  [] {                             \
    extern const Command constant; \
    return &(constant);            \
  }()

namespace tablewright {

std::span<const Command* const> all_commands() {
  // clang-format off
  static const std::vector<const Command*> kCommands{
      COMMAND(kEncodingsCommand),
      COMMAND(kCodecCommand),
      COMMAND(kShowCommand),
      COMMAND(kWhyCommand),
      COMMAND(kDecodeCommand),
      COMMAND(kEncodeCommand),
      COMMAND(kCheckCommand),
      COMMAND(kSnippetsCommand),
      COMMAND(kMeasureCommand),
      COMMAND(kReportCommand),
  };
  // clang-format on
  return kCommands;
}

}  // namespace tablewright
