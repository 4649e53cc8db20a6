// Type inference over whole patterns: the rules of their nodes, and the ties between equal names.
#pragma once

#include <optional>

#include "model/patterns/drafts/node_rules.h"

namespace tablewright {

/// Each function throws a `Failure` at the owner of the drafts.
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
