#include "cli/options.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "base/diagnostics.h"
#include "cli/actions.h"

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

std::string number_of(const Option& option, const std::string& value) {
  char* end = nullptr;
  const unsigned long long number = std::strtoull(value.c_str(), &end, 0);
  if (value.find_first_of("0123456789") != 0 || *end != '\0' || number > UINT_MAX) {
    fail(Location::kNowhere, "bad-option-value", "--{} takes a number from 0 to {}, not '{}'",
         option.name, UINT_MAX, value);
  }
  return std::to_string(number);
}

void define_macro(CommandLine& line, Text name) {
  const auto in_name = [](unsigned char c) { return absl::ascii_isalnum(c) || c == '_'; };
  if (name.empty() || absl::ascii_isdigit(name.front()) || !std::ranges::all_of(name, in_name)) {
    fail(Location::kNowhere, "bad-option-value", "-D takes the name of a macro, not '{}'{}", name,
         name.find('=') == std::string::npos ? "" : "; a macro has no value");
  }
  line.load.macros.push_back(name);
}

void ask_for_help(CommandLine& line, Text /*value*/) { line.request = Request::kHelp; }

}  // namespace

void Option::give(CommandLine& line, const std::string& value) const {
  if (takes == Takes::kTruth) return apply(line, truth_of(*this, value));
  apply(line, takes == Takes::kNumber ? number_of(*this, value) : value);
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
  Option option{std::string(flag.name), Takes::kTruth,
                [&flag](CommandLine& line, Text value) { line.flags.add(flag.name, value); }, "",
                flag.help};
  if (flag.kind != Flag::Kind::kSwitch) {
    const bool is_number = flag.kind == Flag::Kind::kNumber;
    option.takes = is_number ? Takes::kNumber : Takes::kText;
    option.value_name = is_number ? "number" : "text";
  }
  return option;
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

}  // namespace tablewright
