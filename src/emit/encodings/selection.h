// Finds the instructions that a user means, without reading the operands of any.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "command/action.h"
#include "model/instructions/instruction_records.h"
#include "model/subtarget/feature_choice.h"

namespace tablewright {

inline constexpr Flag kClassFlag{.name = "class", .help = "Choose the instructions of this class"};
inline constexpr Flag kWhereFlag{
    .name = "where",
    .help = "Choose by field: FIELD, FIELD=VALUE or FIELD!=VALUE; a comma is 'and'"};
inline constexpr Flag kListFlag{
    .name = "list", .help = "Choose the names and globs in this file", .kind = Flag::kFile};

/// Each way to choose gives at least one instruction, in the order of names, or throws a `Failure`:
/// a choice that finds nothing is a mistake, even beside others that find something.
class Selector {
 public:
  using Records = std::vector<const Record*>;

  /// It finds only instructions that the features allow.
  Selector(const Target& target, const FeatureChoice& features);

  /// The instructions that describe an encoding, and are neither pseudos nor templates for a
  /// directive, in no useful order.
  std::span<const Record* const> encoded() const { return encoded_; }

  /// From now on it finds only these, which are those that a decoder gives.
  void keep_only(Records decoded);

  /// A name, or a glob with `*`, `?` or `[...]`.
  Records by_name(const std::string& pattern) const;
  Records by_class(std::string_view name) const;
  /// `FIELD`, `FIELD=VALUE` or `FIELD!=VALUE`, or several with commas, which must all hold.
  Records by_fields(std::string_view conditions) const;
  /// A file of names and globs, with comments from `#` or `//`.
  Records by_list(const std::string& path) const;
  /// All that the names and the three flags choose, which may be none. Each bad one is reported.
  Records by_flags(std::span<const std::string> names, const FlagValues& flags,
                   Diagnostics& faults) const;

 private:
  const Record& named(std::string_view name) const;
  void require_field(std::string_view name) const;
  template <typename Test>
  Records those(Test test, std::string_view description) const;

  const Target& target_;
  const FeatureChoice& features_;
  const RecordSet& records_;
  InstructionRecords instructions_;
  Records encoded_;
  /// Empty unless `keep_only` has run. Sorted by address.
  Records decoded_;
};

/// Also drops repeats.
void sort_by_name(Selector::Records& records);

/// The pieces between commas, trimmed of white space, without the empty ones.
std::vector<std::string> split_list(std::string_view text);

/// A file as a description's would be read: with no byte-order mark, and LF for CRLF. Throws a
/// `Failure`.
std::string read_user_file(const std::string& path);

}  // namespace tablewright
