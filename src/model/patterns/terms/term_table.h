#pragma once

#include <atomic>
#include <memory>
#include <span>
#include <vector>

#include "base/release.h"
#include "model/patterns/terms/node_predicate.h"
#include "model/patterns/terms/term.h"
#include "model/patterns/types/type_set.h"
#include "records/value_ref.h"

namespace tablewright {

/// What an operand list asks of the operands of a node in a result.
struct InstructionTypes {
  struct Entry {
    const TypeSet* whole;
    /// From `MIOperandInfo`.
    std::vector<const TypeSet*> parts;
    bool has_default;
  };

  /// As `OperandList::operands`.
  std::vector<Entry> operands;
  /// From here on each has a default.
  unsigned first_trailing_default;
};

/// A term with all that inference needs of it. Every `Term` is one.
struct TermFacts : Term {
  /// The few operators that have rules of their own.
  enum class Special : std::uint8_t { kNone, kBitcast, kImmediate, kInsertPart, kRegisterSequence };

  /// How many values it gives as an operator.
  unsigned value_count = 1;
  /// What it says of a named leaf, or for an instruction the set of `type`. Null if nothing.
  const TypeSet* leaf_types = nullptr;
  /// Without a name, a register class or a value type is no value but a constant that stands for
  /// itself, and has this type. Null for any other term.
  const TypeSet* constant_types = nullptr;
  /// What a complex pattern says of itself as an operator. Null if nothing.
  const TypeSet* matched_types = nullptr;
  /// Whether a matcher may rely on `leaf_types` without checking.
  bool is_certain = false;
  unsigned intrinsic_number = 0;
  /// Of an intrinsic: the types of its results and then of its parameters. Of an `SDNode`: the type
  /// that each of its constraints names, or null.
  std::span<const TypeSet* const> declared_types = {};
  const InstructionTypes* instruction_types = nullptr;
  const NodePredicate* fragment = nullptr;
  /// Whether it is a fragment of class `GISelFlags`.
  bool gives_flags = false;
  /// Whether an `SDNode` is one of those that can be an instruction's operand.
  bool may_be_in_result = false;
  Special special = Special::kNone;
  /// As bits of `NodeProperty`. A commutative intrinsic has `kCommutative`.
  std::uint16_t properties = 0;
  Effects effects = {};
};

inline const TermFacts& facts_of(const Term& term) { return static_cast<const TermFacts&>(term); }

/// Works out the term of a record when it is first asked for. Safe from any thread.
class TermTable {
 public:
  explicit TermTable(const Target& target);
  TermTable(const TermTable&) = delete;
  TermTable& operator=(const TermTable&) = delete;
  ~TermTable();

  /// Throws a `Failure`.
  const TermFacts& operator[](const Record& record) const;
  const TypedSdNode& sd_node(std::string_view name) const;
  /// The `DefaultOps` of an operand type. Nothing if it has none, or is of another class.
  std::optional<Dag> default_values(const Record& operand_type) const;

  unsigned result_count(const Instruction& instruction) const;
  unsigned first_overridable(const TermFacts& instruction) const;
  /// For an instruction with a pattern of its own, before any other pattern uses it.
  void set_result_count(const Instruction& instruction, unsigned count);

  const Release release;
  const TypeSetTable& sets;
  const TermFacts unset{{TermKind::kUnset}};
  const TermFacts number{{TermKind::kNumber}};
  /// In natural order of name. `read_fragments` fills in their trees.
  std::vector<NodePredicate> fragments;

 private:
  class Reader;

  std::unique_ptr<Reader> reader_;
  /// Both by `Record::index`.
  mutable std::vector<std::atomic<const TermFacts*>> known_;
  std::vector<std::optional<std::uint16_t>> result_counts_;
};

}  // namespace tablewright
