// What a subcommand of `tablewright` is to the rest of the program.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "command/action.h"

namespace tablewright {

/// One run of a subcommand, on a description that has loaded without errors.
struct Query {
  const RecordSet& records;
  const Target& target;
  const FlagValues& flags;
  /// The words after the description's path.
  std::span<const std::string> arguments;
  Diagnostics& diagnostics;
  /// Every generator, so that a command can ask one without including it.
  std::span<const Action* const> actions = {};
  /// Whether the answer may hold terminal colours.
  bool colour = false;
  /// Shows one line on a terminal, in place of the last. An empty one clears it.
  std::function<void(std::string_view)> show_progress = [](std::string_view) {};
  /// What the file holds that the command's `input_flag` names.
  std::string_view input = {};
};

struct Answer {
  /// For standard output, or the file that `-o` names.
  std::string text = {};
  /// Makes the exit status 1 although the text is printed, as when no instruction matches.
  bool is_negative = false;
  /// For standard error, after the text.
  std::string remarks = {};
  /// For the file that the command's `page_flag` names.
  std::string page = {};
  /// Of a command that `writes_folder`: each file's name and text.
  std::vector<std::pair<std::string, std::string>> files = {};
};

constexpr std::size_t kAnyCount = SIZE_MAX;

struct Command {
  /// The words that follow the description's path.
  struct Arguments {
    /// For `--help`: "NAME", or "BYTES...".
    std::string_view name;
    std::string_view help;
    std::size_t least = 0;
    std::size_t most = 0;
  };

  std::string_view name;
  std::string_view help;
  /// Reports errors to the query's diagnostics or throws a `Failure`. Either discards the answer.
  Answer (*run)(const Query&);
  std::initializer_list<const Flag*> flags = {};
  Arguments arguments = {};
  /// The one of `flags`, if any, that names a second output. A command writes no file itself.
  const Flag* page_flag = nullptr;
  /// The one of `flags`, if any, that names a file of bytes for `Query::input`.
  const Flag* input_flag = nullptr;
  /// As for an `Action`.
  bool reads_meanings = false;
  /// Whether it answers with `files`, and so takes `--out-dir` and a depfile in place of `-o`.
  bool writes_folder = false;
};

/// The choice of format that most commands offer.
inline constexpr Flag kTextOrJson{
    .name = "format", .help = "text or json", .default_value = "text", .choices = "text, json"};

}  // namespace tablewright
