// What a subcommand of `tablewright` is to the rest of the program.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/diagnostics.h"
#include "command/action.h"
#include "command/build_report.h"

namespace tablewright {

/// A file's path, and what it holds.
using NamedText = std::pair<std::string, std::string>;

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
  std::span<const NamedText> leading_files = {};
  /// Loads the description again, with these texts in place of the files of these paths.
  std::function<std::unique_ptr<const RecordSet>(std::map<std::string, std::string>, Diagnostics&)>
      reload = {};
  std::function<BuildReport()> try_build = {};
  /// The path that the user gave, which is the root's unless the command `finds_root`.
  std::string_view named_file = {};
};

struct Answer {
  /// For standard output, or the file that `-o` names.
  std::string text = {};
  /// Makes the exit status 1 although the text is printed, as when no instruction matches.
  bool is_negative = false;
  /// For standard error, after the text.
  std::string remarks = {};
  /// For the files that the command's `side_output_flags` name. One that it lacks is not written.
  std::map<const Flag*, std::string> side_outputs = {};
  /// Reported once the rest is delivered, which they do not spoil.
  std::vector<Diagnostic> late_errors = {};
  /// Of a command that `writes_folder`: each file's name and text.
  std::vector<NamedText> files = {};
};

constexpr std::size_t kAnyCount = SIZE_MAX;

struct Command {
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
  /// The words that follow the description's path, and the files that are named before it.
  Arguments arguments = {};
  Arguments leading_files = {};
  /// Those of `flags` that name further outputs. A command writes no file itself.
  std::initializer_list<const Flag*> side_output_flags = {};
  /// The one of `flags`, if any, that names a file of bytes for `Query::input`.
  const Flag* input_flag = nullptr;
  /// As for an `Action`.
  bool reads_meanings = false;
  /// Whether it answers with `files`, and so takes `--out-dir` and a depfile in place of `-o`.
  bool writes_folder = false;
  /// Whether it takes any file of a description in place of the root.
  bool finds_root = false;
  /// Whether the load warns as a build's does, and fills `RecordSet::name_index`.
  bool is_for_authors = false;
};

/// The choice of format that most commands offer.
inline constexpr Flag kTextOrJson{
    .name = "format", .help = "text or json", .default_value = "text", .choices = "text, json"};

}  // namespace tablewright
