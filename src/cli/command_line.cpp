#include "cli/command_line.h"

#include <getopt.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "base/diagnostics.h"
#include "base/names.h"
#include "cli/actions.h"
#include "cli/options.h"
#include "emit/cpp/release.h"

namespace tablewright {
namespace {

using Takes = Option::Takes;

/// What getopt returns for a word that is no option, and for an option that lacks its value.
constexpr int kPlainWord = 1;
constexpr int kMissingValue = ':';
/// Keeps the words in order. Only -I and -D may touch their values: -debug is not `-d ebug`.
constexpr const char* kShortOptions = "-:I:D:";

/// "-name=value" and "--name" give "name".
std::string_view name_in(std::string_view word) {
  word.remove_prefix(word.starts_with("--") ? 2 : 1);
  return word.substr(0, word.find('='));
}

class Parser {
 public:
  CommandLine parse(std::vector<std::string> words) {
    std::string program(kProgramName);
    std::vector<char*> argv{program.data()};
    for (std::string& word : words) argv.push_back(word.data());
    const int argc = static_cast<int>(argv.size());
    argv.push_back(nullptr);
    const std::vector<::option> table = getopt_table();

    optind = 0;  // Starts afresh.
    for (int at = 1; line_.request == CommandLine::Request::kRun; at = optind) {
      const int code = getopt_long_only(argc, argv.data(), kShortOptions, table.data(), nullptr);
      if (code == -1) {
        for (at = optind; at < argc; ++at) set_input(argv[at]);  // Those after `--`.
        finish();
        break;
      }
      take(code, argv[at], optarg != nullptr ? optarg : "");
    }
    return std::move(line_);
  }

 private:
  std::vector<::option> getopt_table() const {
    std::vector<::option> table;
    table.reserve(options_.size() + 1);
    for (const Option& option : options_) {
      const bool needs_value = option.takes == Takes::kNumber || option.takes == Takes::kText;
      table.push_back({option.name.c_str(), needs_value ? required_argument : optional_argument});
    }
    table.emplace_back();
    return table;
  }

  /// Looks the name up again in full. getopt accepts abbreviations, whose meaning would change
  /// with each new option.
  const Option* find(std::string_view name) const {
    const auto found = std::ranges::find(options_, name, &Option::name);
    return found != options_.end() ? &*found : nullptr;
  }

  void take(int code, std::string_view word, const std::string& value) {
    if (code == kPlainWord) return set_input(value);
    const std::string_view name = name_in(word);
    if (const Option* option = find(name)) {
      if (code == kMissingValue) {
        fail(Location::kNowhere, "missing-option-value", "{} needs a value", word);
      }
      return apply(*option, word, value);
    }
    if (name.starts_with('I') || name.starts_with('D')) {
      const std::string_view attached = word.substr(word.find(name.front()) + 1);
      return apply(*find(name.substr(0, 1)), word, std::string(attached));
    }
    reject(word);
  }

  void apply(const Option& option, std::string_view word, const std::string& value) {
    if (option.takes == Takes::kNothing && word.find('=') != std::string_view::npos) {
      fail(Location::kNowhere, "bad-option-value", "--{} takes no value", option.name);
    }
    option.give(line_, value);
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
    require_release_support(*line_.action, line_.flags);
    line_.load.side_files = side_files(line_.action->flags, line_.flags);
    if (line_.output.empty()) fail(Location::kNowhere, "missing-option-value", "-o needs a value");
    if (!line_.depfile.empty() && line_.output == kStandardStream) {
      fail(Location::kNowhere, "depfile-without-output",
           "-d needs -o, to name the file that depends on the others");
    }
  }

  std::vector<Option> options_ = all_options();
  CommandLine line_{.action = all_actions().front()};
  bool has_input_ = false;
};

}  // namespace

CommandLine parse_command_line(std::span<const std::string> arguments) {
  return Parser().parse({arguments.begin(), arguments.end()});
}

}  // namespace tablewright
