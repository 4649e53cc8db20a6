// The one place where the types of a draft change, and the trace that says why they did.
#pragma once

#include <cstdint>
#include <string_view>

#include "model/patterns/drafts/draft_node.h"
#include "model/patterns/types/type_algebra.h"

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

/// Why a value has the types that it has. Steps are recorded only when a pattern that has failed is
/// worked through a second time.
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

/// For a value that is left several. `side` is "source", "result" or the like.
Diagnostic explain_ambiguity(const Drafts& drafts, DraftValue value, std::string_view side);

/// Each function throws a `Failure` at the owner of the drafts if it leaves a value no type.
class Narrowing {
 public:
  explicit Narrowing(Drafts& drafts) : drafts_(drafts), algebra_(drafts.terms.sets) {}

  /// To what `bound` allows.
  void meet(DraftValue value, const TypeSet* bound, const TypeCause& cause) {
    // Most meets are of these kinds, and need no look-up.
    const TypeSet* own = value.types();
    if (own->is_possible && (own == bound || bound->is_unknown())) return;
    if (own->is_unknown() && !bound->names_family) return update(value, bound, bound, cause);
    apply(TypeOperation::kMeet, value, bound, cause);
  }
  /// The first to what the second allows.
  void follow(DraftValue value, DraftValue leader, TypeCause cause) {
    cause.partner = leader.node;
    meet(value, leader.types(), cause);
  }
  void equate(DraftValue a, DraftValue b, const TypeCause& cause) {
    follow(a, b, cause);
    follow(b, a, cause);
  }
  void apply(TypeOperation operation, DraftValue value, const TypeSet* second,
             const TypeCause& cause) {
    update(value, algebra_.apply(operation, value.types(), second).first, second, cause);
  }
  /// For an operation that narrows both.
  void relate(TypeOperation operation, DraftValue first, DraftValue second, TypeCause cause);
  /// The same where the first is a type that the pattern or a constraint names.
  void relate(TypeOperation operation, const TypeSet* named, DraftValue second,
              const TypeCause& cause);
  /// Whatever it was before, and even if that is no type.
  void assign(DraftValue value, const TypeSet* types, const TypeCause& cause) {
    if (types != value.types()) change(value, types, types, cause);
  }

  /// It advances with each change.
  std::uint32_t clock() const { return clock_; }
  /// Call it whenever the drafts start afresh.
  void reset() {
    clock_ = 1;
    is_lenient = false;
  }

  /// Whether to keep the history of each node, for explaining an error.
  bool is_tracing = false;
  /// Whether a value may be left no type. A fragment on floats is no error on a target that has
  /// none, until a pattern uses it.
  bool is_lenient = false;

 private:
  void update(DraftValue value, const TypeSet* after, const TypeSet* against,
              const TypeCause& cause) {
    if (!after->is_possible && !after->is_unknown() && !is_lenient) {
      contradict(value, against, cause);
    }
    if (after != value.types()) change(value, after, against, cause);
  }
  void change(DraftValue value, const TypeSet* after, const TypeSet* against,
              const TypeCause& cause) {
    if (is_tracing) value.node->history = drafts_.arena.make(step_of(value, after, against, cause));
    value.types() = after;
    value.node->changed_at = ++clock_;
  }
  TypeStep step_of(DraftValue value, const TypeSet* after, const TypeSet* against,
                   const TypeCause& cause) const;
  [[noreturn]] void contradict(DraftValue value, const TypeSet* against,
                               const TypeCause& cause) const;

  Drafts& drafts_;
  TypeAlgebra algebra_;
  std::uint32_t clock_ = 1;
};

}  // namespace tablewright
