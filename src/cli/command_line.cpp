#include "cli/command_line.h"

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
    require_release_support(*line_.action, line_.flags);
    line_.load.side_files = side_files(line_.action->flags, line_.flags);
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

}  // namespace

CommandLine parse_command_line(std::span<const std::string> arguments) {
  return Parser(arguments).parse();
}

}  // namespace tablewright
