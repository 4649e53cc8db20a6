#include "cli/options.h"

#include <charconv>
#include <climits>

#include "base/diagnostics.h"
#include "cli/actions.h"
#include "syntax/lexer.h"

namespace tablewright {
namespace {

using Takes = Option::Takes;
using Request = CommandLine::Request;
using Text = const std::string&;

std::string truth_of(const Option& option, std::string_view value) {
  if (value.empty() || value == "1" || value == "true" || value == "True" || value == "TRUE") {
    return "true";
  }
  if (value == "0" || value == "false" || value == "False" || value == "FALSE") return "false";
  fail(Location::kNowhere, "bad-option-value", "--{} takes true, false, 1 or 0, not '{}'",
       option.name, value);
}

/// Removes a number's prefix.
int take_base(std::string_view& digits) {
  constexpr std::pair<std::string_view, int> kPrefixes[]{
      {"0x", 16}, {"0X", 16}, {"0b", 2}, {"0B", 2}, {"0o", 8}};
  for (const auto& [prefix, base] : kPrefixes) {
    if (!digits.starts_with(prefix)) continue;
    digits.remove_prefix(prefix.size());
    return base;
  }
  return digits.starts_with('0') ? 8 : 10;
}

void define_macro(CommandLine& line, Text name) {
  if (!is_identifier(name)) {
    fail(Location::kNowhere, "bad-option-value", "-D takes the name of a macro, not '{}'{}", name,
         name.find('=') == std::string::npos ? "" : "; a macro has no value");
  }
  line.load.macros.push_back(name);
}

std::string help_with_default(const Flag& flag) {
  if (flag.default_value.empty()) return std::string(flag.help);
  return fmt::format("{} (default: {})", flag.help, flag.default_value);
}

void ask_for_help(CommandLine& line, Text /*value*/) { line.request = Request::kHelp; }

}  // namespace

void Option::give(CommandLine& line, const std::string& value) const {
  if (takes == Takes::kTruth) return apply(line, truth_of(*this, value));
  apply(line, takes == Takes::kNumber ? decimal_of(name, value) : value);
}

std::vector<Option> general_options() {
  return {
      {"I", Takes::kText,
       [](CommandLine& line, Text path) { line.load.include_folders.push_back(path); }, "folder",
       "Look for included files here too"},
      {"D", Takes::kText, define_macro, "macro", "Define a macro for #ifdef"},
      {"o", Takes::kText, [](CommandLine& line, Text path) { line.output = path; }, "file",
       "Write here and not to standard output"},
      {"d", Takes::kText, [](CommandLine& line, Text path) { line.depfile = path; }, "file",
       "List the included files here, for Make or Ninja; needs -o"},
      {"write-if-changed", Takes::kTruth,
       [](CommandLine& line, Text on) { line.write_if_changed = on == "true"; }, "",
       "Leave an output file untouched if it already holds the result"},
      option_for(kLongStringLiterals),
      {"no-warn-on-unused-template-args", Takes::kTruth,
       [](CommandLine& line, Text on) {
         line.load.warn_on_unused_template_arguments = on != "true";
       },
       "", "Say nothing about template arguments that are never used"},
      {"time-phases", Takes::kTruth,
       [](CommandLine& line, Text on) { line.time_phases = on == "true"; }, "",
       "Report how long loading, generating and writing took"},
      {"color", Takes::kTruth, [](CommandLine& line, Text on) { line.colour = on == "true"; }, "",
       "Colour the diagnostics (default: on a terminal)"},
      {"help", Takes::kNothing, ask_for_help, "", "Show this text"},
      {"h", Takes::kNothing, ask_for_help},
      {"help-hidden", Takes::kNothing, ask_for_help},
      {"help-list", Takes::kNothing, ask_for_help},
      {"help-list-hidden", Takes::kNothing, ask_for_help},
      {"version", Takes::kNothing,
       [](CommandLine& line, Text) { line.request = Request::kVersion; }, "", "Show the version"},
  };
}

Option option_for(const Flag& flag) {
  const auto option = [&](Takes takes, std::string_view value_name) {
    return Option{std::string(flag.name), takes,
                  [&flag](CommandLine& line, Text value) { line.flags.add(flag.name, value); },
                  value_name, help_with_default(flag)};
  };
  if (flag.kind == Flag::kSwitch) return option(Takes::kTruth, "");
  if (flag.kind == Flag::kNumber) return option(Takes::kNumber, "number");
  return option(Takes::kText, flag.kind == Flag::kFile ? "file" : "text");
}

std::vector<Option> all_options() {
  std::vector<Option> options = general_options();
  for (const Action* action : all_actions()) {
    options.push_back({std::string(action->name), Takes::kNothing,
                       [action](CommandLine& line, Text) { line.action = action; }});
    for (const Flag* flag : action->flags) options.push_back(option_for(*flag));
  }
  return options;
}

std::string decimal_of(std::string_view option, const std::string& value) {
  std::string_view digits = value;
  const int base = take_base(digits);
  unsigned number = 0;
  const auto [end, fault] =
      std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
  if (fault != std::errc() || end != digits.data() + digits.size()) {
    fail(Location::kNowhere, "bad-option-value", "--{} takes a number from 0 to {}, not '{}'",
         option, UINT_MAX, value);
  }
  return std::to_string(number);
}

std::vector<std::string> side_files(std::span<const Flag* const> taken, const FlagValues& values) {
  std::vector<std::string> paths;
  for (const Flag* flag : taken) {
    if (flag->kind != Flag::kFile) continue;
    for (const std::string& path : values.all(*flag)) paths.push_back(path);
  }
  return paths;
}

}  // namespace tablewright
