// The names in a source, and how an instruction's own pattern ties them to its operand list.
#pragma once

#include <vector>

#include "model/patterns/drafts/workbench.h"

namespace tablewright {

struct Operand;

/// The values that a source takes in and that its `set`s give out, each under its name. Each
/// function throws a `Failure` at the owner of the drafts.
class NamedValues {
 public:
  explicit NamedValues(Workbench& bench) : bench_(bench), drafts_(bench.drafts) {}

  /// Collects them from a tree whose fragments are not yet inlined. Its named leaves get their
  /// types.
  void add(DraftNode& tree);

  struct OwnResult {
    DraftNode* tree;
    /// For each output that is set, its place among the destinations of the `set`s.
    std::vector<unsigned> order;
  };
  /// The instruction, applied to the inputs in the order of its operand list.
  OwnResult apply(const TermFacts& instruction);

  /// The physical registers among the destinations, and those in an `implicit`.
  std::vector<const Record*> set_registers;

 private:
  using Values = absl::InlinedVector<DraftNode*, 12>;

  DraftNode& resolve(DraftNode& node);
  void add_input(DraftNode& node);
  void add_destination(DraftNode& written);
  void add_implicit(const DraftNode& list);
  void check_register_order(const Instruction& instruction) const;
  void check_class(const DraftNode& value, const Operand& operand) const;
  DraftNode* as_operand(const DraftNode& input);

  Workbench& bench_;
  Drafts& drafts_;
  Values inputs_;
  Values outputs_;
  /// So many of `set_registers`, from the first on, are given values of the source.
  std::size_t valued_register_count_ = 0;
};

/// Whether it is `(implicit REGISTER, ...)`, by which a pattern of LLVM 19 names registers that it
/// writes besides its values.
inline bool is_implicit(const DraftNode* tree) {
  return tree->is_operator && tree->kind() == TermKind::kSet && tree->term->name == "implicit";
}

/// Turns the `OperandTransform` on each node of a result into a node above it. True if there was
/// one.
bool spell_out_transforms(Workbench& bench, DraftNode*& tree);

}  // namespace tablewright
