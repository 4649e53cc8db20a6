// Errors in what may never be used.
//
// Evaluation is eager, since its effects number records: it works on every arm of a choice whose
// test is still open, and on the arms of `!cond` that are ruled out. But in
// `!if(!empty(l), 0, !head(l))` an empty list is no error. So under a `Guard`, an error becomes a
// value that holds it.
// Invariant: any pass raises that error when it meets the value outside a guard, and so a part that
// is chosen in the end fails just as it would have at first.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "eval/context.h"

namespace tablewright {

/// Whether a part of a value will be used.
enum class Reach : std::uint8_t { kCertain, kUndecided, kRuledOut };

/// Follows the tests of a choice from left to right.
class Tests {
 public:
  /// That of the arm behind the next test, which comes out as `holds` if that is known.
  Reach arm(std::optional<bool> holds) {
    const auto when = [&](bool wanted) {
      return !holds ? Reach::kUndecided : *holds == wanted ? Reach::kCertain : Reach::kRuledOut;
    };
    return std::max(std::exchange(rest_, std::max(rest_, when(false))), when(true));
  }
  /// That of whatever follows the arms so far.
  Reach rest() const { return rest_; }

 private:
  Reach rest_ = Reach::kCertain;
};

/// That of what is used only if a test does not hold, such as the message of an assertion.
inline Reach reach_unless(std::optional<bool> holds) {
  Tests tests;
  tests.arm(holds);
  return tests.rest();
}

/// While it lives, evaluation is in a part of that reach.
class Guard {
 public:
  Guard(Context& context, Reach reach) : context_(context), outer_(context.guard) {
    if (reach == Reach::kCertain) return;
    context.guard = this;
    if (outer_ != nullptr) ruled_out_at_ = outer_->ruled_out_at_;
    if (reach == Reach::kRuledOut && !ruled_out_at_) ruled_out_at_ = context.open_instances.size();
  }
  Guard(const Guard&) = delete;
  Guard& operator=(const Guard&) = delete;
  ~Guard() { context_.guard = outer_; }

  /// Whether the error can wait. Running into a limit cannot, unless the part is ruled out.
  bool absorbs(const Failure& failure) const;
  /// Whether this part is ruled out, and no `Class<...>` has been entered since.
  bool is_ruled_out_here() const { return ruled_out_at_ == context_.open_instances.size(); }
  /// Before a `Class<...>` is entered. Past its last case, a recursion goes on for ever in an arm
  /// that is ruled out, so there it is cut short.
  void check_recursion() const;

 private:
  Context& context_;
  const Guard* outer_;
  /// How many instances were open at the outermost guard that is ruled out.
  std::optional<std::size_t> ruled_out_at_;
};

/// The value that holds the error, and stands in for one of that type. It is a variable that
/// nothing binds, and that every pass looks up.
Value postpone(Context& context, Failure&& failure, const Type& type);
inline bool is_postponed(const Node& node) {
  return node.kind == ValueKind::kVariable && node.triggers == trigger::kAlways;
}
[[noreturn]] void raise_postponed(const Context& context, const Node& postponed);

/// Whether the error arose in a statement under an `if` that is known not to hold.
bool is_in_dead_statement(const Context& context, const Failure& failure);

}  // namespace tablewright
