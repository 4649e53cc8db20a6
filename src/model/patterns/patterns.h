// The selection patterns of a target, typed and ready for -gen-dag-isel, -gen-fast-isel and
// -gen-global-isel. Start here:
//
//     const Patterns& patterns = job.target.part<Patterns>();
//     ModeCopier in_its_mode(job.target.part<TypeSetTable>());
//     for (const Pattern& listed : patterns.all()) use(in_its_mode(listed));
//
// | Header                   | What it gives                                                    |
// |--------------------------|------------------------------------------------------------------|
// | `terms/typed_node.h`     | The trees: operands, names, types, predicates                    |
// | `terms/term.h`           | What the record at a node is: an `SDNode`, a register class, ... |
// | `terms/node_predicate.h` | What a fragment asks of the node that it matches, and its C++    |
// | `mode_copier.h`          | A pattern's trees with the types of its hardware mode            |
// | `known_types.h`          | Which types a matcher must check, and which follow from those    |
// | `types/type_set.h`       | A type's number, size and kind                                   |
//
// By the time that a generator sees a pattern, its fragments are inlined, each alternative, variant
// and hardware mode is a pattern of its own, and after a `ModeCopier` each value has exactly one
// type.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "base/release.h"
#include "model/patterns/inferred_flags.h"
#include "model/patterns/terms/node_predicate.h"
#include "model/patterns/terms/typed_node.h"

namespace tablewright {

class TermTable;

/// SelectionDAG's table can hold a type that depends on the mode.
constexpr Releases kMatchingAcrossModes = after(kLlvm22);

/// What the subtarget must have for a pattern to apply. Many patterns share one.
struct PatternCondition {
  /// Of class `Predicate`, in natural order of name and without repeats.
  std::vector<const Record*> predicates;
  /// C++ that holds in the pattern's hardware mode: "(A) && (B)", or for the default mode
  /// "!((A) && (B)) && !((C))". Empty if the pattern's types do not depend on the mode.
  std::string mode_code;
  /// "(A) && (B) && " and then `mode_code`, from each `CondString` that is not empty.
  std::string code;
};

struct Pattern {
  /// Where among the values that `source` gives the `i`th value of `result` belongs. It is `i`
  /// unless an instruction's `set` names its outputs in another order than its operand list.
  unsigned result_index(unsigned i) const { return i < result_order.size() ? result_order[i] : i; }

  /// Of class `Pattern`, or an instruction with a pattern of its own.
  const Record* record;
  /// What it matches, without the `set`. Its operators are `SDNode`s and complex patterns.
  const TypedNode* source;
  /// What it gives. Each fragment's `OperandTransform` has become a node here.
  const TypedNode* result;
  const PatternCondition* condition;
  /// The physical registers that its `set` writes.
  std::span<const Record* const> set_registers;
  std::span<const unsigned> result_order;
  /// How much it matches, with its `AddedComplexity`. Selectors try the highest first.
  int complexity;
  /// Breaks ties: the record's `id`, or for a variant or a mode's entry a number above all of
  /// those.
  std::uint32_t id;
  /// Its `GISelShouldIgnore`.
  bool is_hidden_from_global_isel;
  /// The hardware mode that it is for, if its types depend on that. As it is listed, its trees have
  /// the types of all modes. A `ModeCopier` leaves them those of this one.
  std::optional<unsigned> mode = {};
};

/// A record that gives no pattern, because nothing says what type one of its values has.
struct UntypedPattern {
  const Record* record;
  /// That value, as written.
  std::string_view value;
};

/// A part of `Target`. Each function is safe from any thread.
class Patterns {
 public:
  explicit Patterns(const Target& target);
  /// Only those of the `chosen` instructions and `Pattern`s, which is much quicker. A record with
  /// an error is reported and left out. Nothing is inferred for `flags()`.
  Patterns(const Target& target, std::span<const Record* const> chosen, Diagnostics& diagnostics);
  Patterns(const Patterns&) = delete;
  Patterns& operator=(const Patterns&) = delete;
  ~Patterns();

  /// Instructions' own in order of definition, each `Pattern` in natural order of name, and then
  /// the variants of all those. A pattern has an entry for each of its modes, whose trees
  /// hold the types of all modes.
  std::span<const Pattern> all() const;
  /// The same, but under `kMatchingAcrossModes` a pattern has one entry, and each of its values has
  /// at most one type in each mode.
  std::span<const Pattern> for_selection_dag() const;
  std::span<const UntypedPattern> untyped() const;
  /// The chosen records that had errors.
  std::span<const Record* const> left_out() const;

  /// Of any record, whether or not a pattern has it. Throws a `Failure`.
  const Term& term(const Record& record) const;
  /// Such as "imm". Throws a `Failure` if there is none of that name.
  const TypedSdNode& sd_node(std::string_view name) const;
  const MachineTypes& types() const;
  /// One for each record of class `PatFrags`, even if it asks nothing, in natural order of name.
  std::span<const NodePredicate> node_predicates() const;

  /// The `DefaultOps` of an operand's type. Empty if it has none, or is of another class. Their
  /// types may depend on the mode.
  std::span<const TypedNode* const> default_operands(const Record& operand_type) const;
  /// How many of its first operands a result does not give it: the named values that its own
  /// pattern sets, or without a pattern its outputs.
  unsigned result_count(const Instruction& instruction) const;
  /// The index of the operand from which on all have defaults. A result may override those, while
  /// an operand before it always takes its default.
  unsigned first_overridable(const Instruction& instruction) const;
  /// `mayLoad` and the like, with what the patterns add to them.
  const InferredFlags& flags() const;

 private:
  friend class KnownTypes;
  struct State;

  const TermTable& terms() const;

  std::unique_ptr<State> state_;
};

}  // namespace tablewright
