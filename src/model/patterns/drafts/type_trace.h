// Why a value has the types that it has. Steps are recorded only when a pattern that has failed is
// worked through a second time.
#pragma once

#include <cstdint>
#include <string_view>

#include "model/patterns/drafts/draft_node.h"

namespace tablewright {

/// One of the values that a node gives.
struct DraftValue {
  const TypeSet*& types() const { return node->first_type[index]; }

  DraftNode* node = nullptr;
  unsigned index = 0;
};

/// The rule that narrows a type.
struct TypeCause {
  enum class Kind : std::uint8_t {
    kCast,
    /// The record at the node, or its being a number.
    kOwnRecord,
    /// `by` is the use of the fragment.
    kFragment,
    /// What was said of the use of a fragment holds for what it becomes.
    kUse,
    /// `position` is among the constraints of `by`'s type profile.
    kConstraint,
    /// `position` is among the results and then the parameters of `by`.
    kIntrinsic,
    /// `position` is in the operand list of `by`.
    kOperand,
    kImplicitResult,
    kInsertedInto,
    kSameName,
    /// An instruction gives what its `set` names, and a result what its source does.
    kSet,
    kReplacement,
    kArbitrary,
    kChecked,
  };

  Kind kind;
  unsigned position = 0;
  const DraftNode* by = nullptr;
  /// The node whose types were held against these, or null.
  const DraftNode* partner = nullptr;
};

struct TypeStep {
  /// The step before it on the same node, and the last on the partner. Each may be null.
  const TypeStep* previous;
  const TypeStep* partner_step;
  std::uint32_t time;
  DraftValue value;
  TypeCause cause;
  const TypeSet* before;
  /// What `before` was held against.
  const TypeSet* against;
  const TypeSet* after;
};

/// For a step that leaves a value no type.
Diagnostic explain_contradiction(const Drafts& drafts, const TypeStep& step);
/// For a value that is left several. `side` is "source", "result" or the like.
Diagnostic explain_ambiguity(const Drafts& drafts, DraftValue value, std::string_view side);

}  // namespace tablewright
