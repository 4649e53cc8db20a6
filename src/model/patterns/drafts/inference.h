// Type inference: what each kind of node says about its own types and those of its operands, and
// how those rules and the ties between equal names spread over a whole pattern.
#pragma once

#include <optional>

#include "model/patterns/drafts/narrowing.h"

namespace tablewright {

/// Applies the rules of each node by itself.
class NodeRules {
 public:
  /// Whether a register class and the like count. A matcher cannot rely on them: they say which
  /// types a pattern is for, and not which a node in the DAG has.
  enum class Trust : std::uint8_t { kAll, kOnlyCertain };

  NodeRules(Drafts& drafts, Narrowing& narrowing, Trust trust)
      : drafts_(drafts), narrowing_(narrowing), trust_(trust) {}

  /// One pass. It skips each node whose types, and whose operands' types, are as they were when its
  /// rules last changed nothing. Throws a `Failure`.
  void apply(DraftNode& tree);
  /// Passes until one changes nothing.
  void settle(DraftNode& tree);

 private:
  void apply_own(DraftNode& node);
  void apply_leaf(DraftNode& leaf);
  void apply_number(DraftNode& leaf);
  void apply_intrinsic(DraftNode& node, std::uint32_t since);
  void apply_constraint(DraftNode& node, unsigned position, std::uint32_t since);
  void apply_results(DraftNode& instruction);
  void apply_operands(DraftNode& instruction, std::uint32_t since);
  void check_operator(const DraftNode& node) const;
  void check_register_sequence(const DraftNode& node) const;
  DraftValue value_at(DraftNode& node, std::int64_t position) const;
  DraftValue operand_of(const DraftNode& node, std::size_t index) const;

  Drafts& drafts_;
  Narrowing& narrowing_;
  Trust trust_;
};

/// Adds the ties between names and between sides. Each function throws a `Failure` at the owner of
/// the drafts.
class TypeInference {
 public:
  TypeInference(Drafts& drafts, Narrowing& narrowing)
      : drafts_(drafts), narrowing_(narrowing), rules_(drafts, narrowing, NodeRules::Trust::kAll) {}

  /// As far as the trees say by themselves. A `bitconvert` that changes nothing is taken out.
  void infer(std::span<DraftNode*> trees);
  /// The same, without regard to names.
  void infer_operand(DraftNode& tree) { rules_.settle(tree); }
  /// Until each value of either side has one type in each mode, or none in some. `order` is as
  /// `Pattern::result_order`.
  void infer_pattern(std::span<DraftNode*> sources, DraftNode*& result,
                     std::span<const unsigned> order);

  /// The first value, from the leaves up, that has several types in some mode.
  static std::optional<DraftValue> find_undecided(std::span<DraftNode* const> trees);

 private:
  /// The types of names flow from `leaders`, if there are any.
  void settle(std::span<DraftNode*> trees, const NamedNodes& names, const NamedNodes* leaders);
  void tie(const NamedNodes::Group& group, const NamedNodes* leaders, const DraftNode* root);
  bool drop_idle_casts(DraftNode*& tree);
  bool choose_result_type(DraftNode& tree);

  Drafts& drafts_;
  Narrowing& narrowing_;
  NodeRules rules_;
};

}  // namespace tablewright
