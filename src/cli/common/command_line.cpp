// One table of options serves both the parser and `--help`.
#include "cli/common/command_line.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <climits>
#include <functional>
#include <utility>
#include <vector>

#include "base/diagnostics.h"
#include "base/names.h"
#include "cli/common/actions.h"
#include "cli/common/inputs.h"
#include "syntax/lexer.h"

namespace tablewright {
namespace {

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

std::string help_with_releases(std::string_view help, Releases releases) {
  if (releases.has(kReleases.front()) && releases.has(kNewestLlvm)) return std::string(help);
  return fmt::format("{} [LLVM {}]", help, releases.to_string());
}

std::string help_with_default(const Flag& flag) {
  std::string help(flag.help);
  if (!flag.default_value.empty()) help += fmt::format(" (default: {})", flag.default_value);
  return help_with_releases(help, flag.releases);
}

void ask_for_help(CommandLine& line, Text /*value*/) { line.request = Request::kHelp; }

void Option::give(CommandLine& line, const std::string& value) const {
  if (takes == Takes::kTruth) return apply(line, truth_of(*this, value));
  apply(line, takes == Takes::kNumber ? decimal_of(name, value) : value);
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
      {"no-images", Takes::kTruth,
       [](CommandLine& line, Text on) { line.allows_images = on != "true"; }, "",
       "With --write-if-changed, neither keep nor use an image of the records"},
      {"llvm-release", Takes::kNumber,
       [](CommandLine& line, Text number) {
         line.load.release = requested_release(std::stoul(number));
       },
       "number", std::string(kReleaseHelp)},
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

/// Those above, the actions and their flags.
std::vector<Option> all_options() {
  std::vector<Option> options = general_options();
  for (const Action* action : all_actions()) {
    options.push_back({std::string(action->name), Takes::kNothing,
                       [action](CommandLine& line, Text) { line.action = action; }});
    for (const Flag* flag : action->flags) options.push_back(option_for(*flag));
  }
  return options;
}

/// "-name=value" and "--name" give "name".
std::string_view name_in(std::string_view word) {
  word.remove_prefix(word.starts_with("--") ? 2 : 1);
  return word.substr(0, word.find('='));
}

class Parser {
 public:
  explicit Parser(std::span<const std::string> words) : words_(words) {}

  CommandLine parse() {
    bool takes_options = true;
    while (!words_.empty()) {
      const std::string& word = next_word();
      if (!takes_options || word.size() < 2 || word.front() != '-') {
        set_input(word);
      } else if (word == "--") {
        takes_options = false;
      } else {
        take_option(word);
      }
      if (line_.request != CommandLine::Request::kRun) return std::move(line_);
    }
    finish();
    return std::move(line_);
  }

 private:
  const std::string& next_word() { return std::exchange(words_, words_.subspan(1)).front(); }

  /// Takes no abbreviation, whose meaning would change with each new option.
  const Option* find(std::string_view name) const {
    const auto found = std::ranges::find(options_, name, &Option::name);
    return found != options_.end() ? &*found : nullptr;
  }

  void take_option(std::string_view word) {
    const std::string_view name = name_in(word);
    if (const Option* option = find(name)) return option->give(line_, value_for(*option, word));
    // Only these two may touch their values: -debug is not `-d ebug`.
    if (name.starts_with('I') || name.starts_with('D')) {
      const std::string_view attached = word.substr(word.find(name.front()) + 1);
      return find(name.substr(0, 1))->give(line_, std::string(attached));
    }
    reject(word);
  }

  std::string value_for(const Option& option, std::string_view word) {
    if (const std::size_t equals = word.find('='); equals != std::string_view::npos) {
      if (option.takes != Takes::kNothing) return std::string(word.substr(equals + 1));
      fail(Location::kNowhere, "bad-option-value", "--{} takes no value", option.name);
    }
    if (option.takes == Takes::kNothing || option.takes == Takes::kTruth) return "";
    if (words_.empty()) fail(Location::kNowhere, "missing-option-value", "{} needs a value", word);
    return next_word();
  }

  [[noreturn]] void reject(std::string_view word) const {
    const std::string_view name = name_in(word);
    std::vector<std::string_view> names;
    names.reserve(options_.size());
    for (const Option& option : options_) names.emplace_back(option.name);
    std::vector<std::string_view> likely = nearest_names(name, names, 1);
    for (const std::string_view known : names) {
      if (name.size() > 2 && known.starts_with(name)) likely.push_back(known);
    }
    if (likely.empty()) {
      fail(Location::kNowhere, "unknown-option", "there is no option '{}'; --help lists them",
           word);
    }
    fail(Location::kNowhere, "unknown-option", "there is no option '{}'; did you mean '{}{}'?",
         word, word.starts_with("--") ? "--" : "-", likely.front());
  }

  void set_input(const std::string& path) {
    if (std::exchange(has_input_, true)) {
      fail(Location::kNowhere, "several-inputs",
           "there can be only one input file, but both '{}' and '{}' are given", line_.load.path,
           path);
    }
    line_.load.path = path;
  }

  void finish() {
    line_.load.side_files = side_files(line_.action->flags, line_.flags);
    if (line_.action->reads_meanings) line_.load.name_companion = meanings_file;
    if (line_.output.empty()) fail(Location::kNowhere, "missing-option-value", "-o needs a value");
    if (!line_.depfile.empty() && line_.output == kStandardStream) {
      fail(Location::kNowhere, "depfile-without-output",
           "-d needs -o, to name the file that depends on the others");
    }
  }

  /// Those that are still to be read.
  std::span<const std::string> words_;
  std::vector<Option> options_ = all_options();
  CommandLine line_{.action = all_actions().front()};
  bool has_input_ = false;
};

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
    text +=
        row(fmt::format("  -{}", action->name), help_with_releases(action->help, action->releases));
    for (const Flag* flag : action->flags) text += row("      ", option_for(*flag));
  }
  return text;
}

}  // namespace

CommandLine parse_command_line(std::span<const std::string> arguments) {
  return Parser(arguments).parse();
}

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

}  // namespace tablewright
