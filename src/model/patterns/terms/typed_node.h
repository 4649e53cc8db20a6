// A node of a pattern whose types are inferred.
//
// Nodes are immutable and shared: equal subtrees are often one object, in one pattern or in many.
// So an address may key a cache, but does not say where in a tree a node stands, and two addresses
// may hold equal trees. Only a `ModeCopier` uses an address again, for its next copy.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "model/patterns/terms/term.h"
#include "model/patterns/types/type_set.h"

namespace tablewright {

struct NodePredicate;

/// One use of a fragment whose predicate reads the fragment's operands.
struct OperandScope {
  /// From 1, and different for each use.
  unsigned number = 0;
};

struct PredicateCall {
  const NodePredicate* predicate;
  /// Null unless the predicate `uses_operands`.
  const OperandScope* scope;

  bool operator==(const PredicateCall&) const = default;
};

/// Says that a node is the operand `name` of the predicate that is called with `scope`.
struct PredicateOperand {
  const OperandScope* scope;
  std::string_view name;

  /// "pred:3:x", which is the name of no other value.
  std::string unique_name() const;
  bool operator==(const PredicateOperand&) const = default;
};

/// What inlined fragments have left on a node.
struct FragmentMarks {
  std::span<const PredicateCall> calls = {};
  std::span<const PredicateOperand> roles = {};
  const Term* transform = nullptr;
  const Record* flags = nullptr;
};

inline constexpr FragmentMarks kNoMarks;

struct TypedNode {
  /// `imm` is short for `(imm)`, and so is no leaf. A complex pattern can be either.
  bool is_leaf() const { return !is_operator; }
  TermKind kind() const { return term->kind; }
  /// The operator, or the leaf itself. Null for `?` and for a number.
  const Record* record() const { return term->record; }
  /// Whether `record()` has that name.
  bool is(std::string_view record_name) const { return term->name == record_name; }

  /// Of an intrinsic, the first is its number.
  std::span<const TypedNode* const> operands() const { return {first_operand, operand_count}; }
  const TypedNode& operand(std::size_t i) const { return *first_operand[i]; }

  /// One for each value that it gives, without chain and glue. A leaf gives one.
  std::span<const TypeSet* const> type_sets() const { return {first_type, type_count}; }
  const MachineType& type(std::size_t value = 0) const { return *first_type[value]->first; }

  /// What must hold for it to match, the innermost fragment's first.
  std::span<const PredicateCall> predicates() const { return marks->calls; }
  std::span<const PredicateOperand> predicate_operands() const { return marks->roles; }
  /// The `OperandTransform` of the fragment that it came from, or null. Only in a source.
  const Term* transform() const { return marks->transform; }
  /// The fragment of class `GISelFlags` that it came from, or null.
  const Record* instruction_flags() const { return marks->flags; }

  /// Of an `SDNode`, an intrinsic, or a complex pattern.
  bool has(NodeProperty property) const { return (properties & bit_of(property)) != 0; }
  /// Whether it or any node below it has the property.
  bool tree_has(NodeProperty property) const { return (tree_properties & bit_of(property)) != 0; }
  /// Whether all that it matches also matches `other`, to go by their shapes and predicates.
  bool implies(const TypedNode& other) const;
  /// How many operands of an instruction it fills.
  unsigned slot_count() const { return term->slot_count; }

  const Term* term;
  /// Without `$`. May be empty.
  std::string_view name;
  /// For `TermKind::kNumber`.
  std::int64_t number;
  const FragmentMarks* marks;
  const TypedNode* const* first_operand;
  const TypeSet* const* first_type;
  /// A hash of all but the names, with the types of all modes. It differs from run to run, so it
  /// must not order any output.
  std::uint32_t shape;
  std::uint16_t operand_count;
  std::uint16_t type_count;
  std::uint16_t properties;
  std::uint16_t tree_properties;
  bool is_operator;
  /// Whether a type in its tree does. False in a `ModeCopier`'s copies.
  bool depends_on_mode;
};

}  // namespace tablewright
