// What a generator is to the rest of the program.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

class Diagnostics;
class RecordSet;
class Target;

/// A command-line option that belongs to an action.
struct Flag {
  enum class Kind : std::uint8_t {
    kSwitch,
    kNumber,
    kText,
    /// Names a text file, which is loaded beside the description and listed in depfiles.
    kFile,
  };

  std::string_view name;
  Kind kind;
  /// "true" or "false" for a switch.
  std::string_view default_value;
  std::string_view help;
};

/// Belongs to no one action: any generator that writes a string table obeys it.
inline constexpr Flag kLongStringLiterals{
    "long-string-literals", Flag::Kind::kSwitch, "true",
    "Write string tables as string literals and not as lists of characters"};

/// The flags given on a command line, already checked against their kinds.
class FlagValues {
 public:
  void add(std::string_view name, std::string value);

  bool is_on(const Flag& flag) const { return text(flag) == "true"; }
  unsigned number(const Flag& flag) const;
  /// The last value given, or the default.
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

struct Action {
  /// As on the command line, without dashes.
  std::string_view name;
  std::string_view help;
  /// Reports errors to the job's diagnostics or throws a `Failure`. Either discards the output.
  Output (*run)(const Job&);
  std::span<const Flag* const> flags = {};
  /// Those of `Output::extras`, for whoever must know the files before the action runs.
  std::span<const char* const> extra_suffixes = {};
};

}  // namespace tablewright
