// What a generator is to the rest of the program. A flag, an action and a command are all declared
// alike: as one constant with designated members, which start with `name` and `help`.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/release.h"

namespace tablewright {

class Diagnostics;
class RecordSet;
class Target;
struct Record;

/// A command-line option that belongs to an action or a command.
struct Flag {
  enum Kind : std::uint8_t {
    kText,
    kSwitch,
    kNumber,
    /// Names a text file, which is loaded beside the description and listed in depfiles.
    kFile,
  };

  /// Without dashes.
  std::string_view name;
  std::string_view help;
  Kind kind = kText;
  /// A switch is off unless this is "true".
  std::string_view default_value = {};
  /// The only values that it takes, as in "text, json". Empty for any.
  std::string_view choices = {};
  /// Those whose llvm-tblgen has it.
  Releases releases = {};
};

/// Belongs to no one action: any generator that writes a string table obeys it.
inline constexpr Flag kLongStringLiterals{
    .name = "long-string-literals",
    .help = "Write string tables as string literals and not as lists of characters",
    .kind = Flag::kSwitch,
    .default_value = "true"};

/// The flags given on a command line, already checked against their kinds.
class FlagValues {
 public:
  void add(std::string_view name, std::string value);

  bool has(const Flag& flag) const { return values_.contains(flag.name); }
  bool is_on(const Flag& flag) const { return text(flag) == "true"; }
  unsigned number(const Flag& flag) const;
  /// The last value given, or the default. Throws a `Failure` if it is not among the choices.
  std::string_view text(const Flag& flag) const;
  /// Every value of a flag that may be repeated.
  std::span<const std::string> all(const Flag& flag) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

/// All that one run of a generator may read. Several jobs can share `records` and `target`.
struct Job {
  const RecordSet& records;
  /// Builds each of its parts on first use, so it costs nothing to an action that ignores it.
  const Target& target;
  const FlagValues& flags;
  /// The name of the main output file, without folder and extension.
  std::string_view output_stem;
  Diagnostics& diagnostics;
  /// Whether it runs for `check`, and so also warns of what builds and is wrong.
  bool is_for_check = false;
};

struct Output {
  struct Extra {
    /// Replaces the main file's extension to give this file's name.
    std::string suffix;
    std::string text;
  };

  std::string text;
  std::vector<Extra> extras = {};
  /// Goes to standard error.
  std::string remarks = {};
};

/// How much of a record a generator can use. A record may have several forms, as a pattern has for
/// each order of its commutative operands, and those are taken or skipped one by one.
struct Uptake {
  struct Skip {
    std::string_view code;
    std::string reason;
    unsigned forms;
  };

  unsigned taken = 0;
  /// Each reason once, in order of first appearance.
  std::vector<Skip> skipped;
};

struct Action {
  /// As on the command line, without dashes.
  std::string_view name;
  std::string_view help;
  /// Reports errors to the job's diagnostics or throws a `Failure`. Either discards the output.
  Output (*run)(const Job&);
  std::initializer_list<const Flag*> flags = {};
  /// Those whose llvm-tblgen has it.
  Releases releases = {};
  /// Those of `Output::extras`, for whoever must know the files before the action runs.
  std::span<const char* const> extra_suffixes = {};
  /// The releases for which it writes those.
  Releases extras_in = {};
  /// Analyses just these records, and prints nothing, for a command to report on. It gives a result
  /// for each, which is empty for one with an error. Errors go as those of `run` do. May be null.
  std::vector<std::optional<Uptake>> (*analyse)(const Job&,
                                                std::span<const Record* const>) = nullptr;
  /// Whether the target's file of operand meanings is loaded beside the description.
  bool reads_meanings = false;
};

}  // namespace tablewright
