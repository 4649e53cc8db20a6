// The command-line options of a tool, described with the classes of llvm/Option/OptParser.td.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;
struct Record;

/// What options and groups of options have in common.
struct OptionEntry {
  const Record* record;
  /// Its enumerator, less the tool's prefix.
  std::string_view id;
  std::string_view name;
  std::optional<std::string_view> help;
  /// The `id` of the group that it belongs to.
  std::optional<std::string_view> group;
  /// The records' names of the subcommands that take it. None for the tool itself.
  std::vector<std::string_view> subcommands;
};

/// Another help text, for some of the tools that share a table.
struct HelpVariant {
  /// The room that `llvm::opt::OptTable` has.
  static constexpr std::size_t kMostVisibilities = 2;

  std::vector<std::string_view> visibilities;
  std::string_view text;
};

/// How an option is copied to and from a member of a C++ object. All texts are C++.
struct Marshalling {
  std::string_view macro_prefix;
  std::string_view should_parse;
  bool is_always_written;
  std::string_view member;
  std::string default_value;
  std::string_view implied_when;
  std::string implied_value;
  /// The functions that read and write it. Up to LLVM 22, also those that merge and extract it.
  std::vector<std::string_view> converters;
  /// If it is an enumeration: an enumerator for each of the option's `choices`.
  std::optional<std::vector<std::string>> enumerators = {};
};

struct ToolOption : OptionEntry {
  std::vector<std::string_view> prefixes = {};
  /// Such as "Joined".
  std::string_view kind = {};
  /// Among options of one name, the parser tries the lowest first.
  std::int64_t precedence = 0;
  /// Whether it stands for what matches no option, such as an input file.
  bool is_sentinel = false;
  std::int64_t argument_count = 0;
  /// The `name` of its group.
  std::optional<std::string_view> heading = {};
  /// The `id` of the option that it stands for, and the arguments that it gives to that.
  std::optional<std::string_view> alias = {};
  std::vector<std::string_view> alias_arguments = {};
  /// Its own, and then its group's.
  std::vector<std::string_view> flags = {};
  std::vector<std::string_view> visibilities = {};
  std::optional<HelpVariant> help_variant = {};
  /// What the help calls its value.
  std::optional<std::string_view> placeholder = {};
  /// The values that it takes, with commas between them, or else C++ that defines such a list.
  std::optional<std::string_view> values = {};
  std::optional<std::string_view> values_code = {};
  std::optional<Marshalling> marshalling = {};

  /// Its name after its first prefix.
  std::string spelling() const;
  /// The parts of `values` that are not empty.
  std::vector<std::string_view> choices() const;
};

struct ToolSubcommand {
  const Record* record;
  std::string_view name;
  std::string_view help;
  std::string_view usage;
};

/// A part of `Target`, though it needs no record of that class.
struct ToolOptions {
  explicit ToolOptions(const Target& target);

  /// These two are in natural order of their records' names.
  std::vector<OptionEntry> groups;
  std::vector<ToolSubcommand> subcommands;
  /// In the order in which the parser searches them.
  std::vector<ToolOption> options;
};

}  // namespace tablewright
