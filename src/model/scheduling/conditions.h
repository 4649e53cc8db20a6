#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tablewright {

class RecordSet;
struct Record;

/// A `SchedPredicateBase`: what decides a case of a variant.
struct SchedCondition {
  enum class Kind : std::uint8_t { kInstruction, kFeature, kCode, kNot, kAllOf, kAnyOf };

  Kind kind;
  const Record* record;
  /// The `MCInstPredicate` of a `kInstruction`, or the `SubtargetFeature` of a `kFeature`.
  const Record* subject = nullptr;
  /// The C++ expression of a `kCode`.
  std::string_view code = {};
  /// One for `kNot`, and one or more for `kAllOf` and `kAnyOf`.
  std::vector<SchedCondition> operands = {};
  /// Whether it is plainly true, as `NoSchedPred` is.
  bool is_default = false;

  /// Whether a part of it is a `kCode`, which only a `MachineInstr` can answer.
  bool has_code() const;
  /// Whether a part of it is a `kFeature`, which only a subtarget can answer.
  bool has_feature() const;
};

/// Throws a `Failure` if the record is malformed.
SchedCondition read_sched_condition(const RecordSet& records, const Record& predicate);

/// The C++ statements of the `PredicateProlog`s, on which each `kCode` may rely.
std::vector<std::string_view> sched_condition_prologue(const RecordSet& records);

}  // namespace tablewright
