#include "cli/help.h"

#include <fmt/core.h>

#include "cli/actions.h"
#include "cli/options.h"

namespace tablewright {
namespace {

constexpr std::size_t kHelpColumn = 30;

std::string row(std::string_view usage, std::string_view help) {
  if (usage.size() < kHelpColumn) return fmt::format("{:{}}{}\n", usage, kHelpColumn, help);
  return fmt::format("{}\n{:{}}{}\n", usage, "", kHelpColumn, help);
}

std::string row(std::string_view indent, const Option& option) {
  const bool is_letter = option.name.size() == 1;
  std::string usage = fmt::format("{}{}{}", indent, is_letter ? "-" : "--", option.name);
  if (!option.value_name.empty()) {
    usage += fmt::format("{}<{}>", is_letter ? ' ' : '=', option.value_name);
  }
  return row(usage, option.help);
}

std::string action_rows() {
  std::string text;
  for (const Action* action : all_actions()) {
    text += row(fmt::format("  -{}", action->name), action->help);
    for (const Flag* flag : action->flags) text += row("      ", option_for(*flag));
  }
  return text;
}

}  // namespace

std::string help_text() {
  std::string options;
  for (const Option& option : general_options()) {
    if (!option.help.empty()) options += row("  ", option);
  }
  options += row("  @<file>", "Read more arguments from a file");
  return fmt::format(
      "Usage: {} [action] [options] [file.td]\n\n"
      "Reads a TableGen description, from standard input if no file is named, and runs one "
      "action.\n"
      "Every option may have one dash or two. A switch is turned off by =false.\n\n"
      "Actions:\n{}\nOptions:\n{}",
      kProgramName, action_rows(), options);
}

std::string version_text() {
  return fmt::format("{} {} (in place of llvm-tblgen 22)\n", kProgramName, TABLEWRIGHT_VERSION);
}

}  // namespace tablewright
