// A selection pattern as it is written: `(add GPR:$a, (i32 (load addr:$b)))`. Nothing is copied out
// of the dag; a `PatternNode` is a view of one level of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "records/value_ref.h"

namespace tablewright {

class RecordSet;
struct Class;

/// What a record is to a pattern.
enum class PatternRole : std::uint8_t {
  kSdNode,
  /// Of class `PatFrags`.
  kFragment,
  kIntrinsic,
  kComplexPattern,
  kInstruction,
  /// Of class `SDNodeXForm`.
  kTransform,
  kValueType,
  /// Only ever a leaf, such as a register class.
  kOther,
};

struct PatternNode {
  /// Without the casts around it.
  ValueRef value;
  /// Without `$`. May be empty.
  std::string_view name;
  /// The operator, or the leaf itself. Null for `?` and for a number.
  const Record* record = nullptr;
  PatternRole role = PatternRole::kOther;
  /// The type that a cast gives it, or null.
  const Record* cast = nullptr;
  /// Nothing if it is written without parentheses.
  std::optional<Dag> operands = {};

  /// `imm` is short for `(imm)`, and so is no leaf.
  bool is_leaf() const {
    return !operands && role != PatternRole::kSdNode && role != PatternRole::kFragment;
  }
  std::size_t operand_count() const { return operands ? operands->size() : 0; }
};

/// Remembers the roles of records, so use one for many patterns, and on one thread.
class PatternReader {
 public:
  explicit PatternReader(const RecordSet& records);

  /// Throws a `Failure` at `owner`, the record in which it is written.
  PatternNode read(ValueRef value, std::string_view name, const Record& owner);
  /// The one type that a cast or a leaf's record leaves a node. Null if it would take inference.
  const Record* stated_type(const PatternNode& node) const;

 private:
  PatternRole role_of(const Record& record);

  std::vector<std::pair<const Class*, PatternRole>> classes_;
  const Class* register_class_;
  const Class* register_operand_;
  /// By `Record::index`.
  std::vector<std::optional<PatternRole>> roles_;
};

}  // namespace tablewright
