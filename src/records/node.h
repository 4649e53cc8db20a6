// How the values that do not fit a handle lie in memory.
#pragma once

#include <cstdint>
#include <span>

#include "base/location.h"
#include "base/operators.h"
#include "records/value.h"

namespace tablewright {

/// What could change a value, as a union over everything inside it. A substitution whose own set
/// misses a value's skips it unread. Variables share bits, so a hit proves nothing.
using Triggers = std::uint32_t;

namespace trigger {
/// Simplifies under any substitution, such as `!and(0, x)`.
constexpr Triggers kAlways = 1U << 0;
/// Is tried again in a record's last pass, such as a `!cast` that found no record.
constexpr Triggers kLastPass = 1U << 1;
constexpr Triggers kAnonymousName = 1U << 2;
constexpr Triggers kField = 1U << 3;
constexpr Triggers kAnyVariable = ~(kAlways | kLastPass);

constexpr Triggers of_iterator(std::uint32_t number) { return 1U << (4 + number % 12); }
constexpr Triggers of_template(std::uint32_t number) { return 1U << (16 + number % 16); }
}  // namespace trigger

/// A header, followed by `size` operands:
///
///     kInt            the two halves of the number, raw
///     kBits           see BitsView
///     kList           the elements
///     kDag            see DagView
///     kVariable       name, template number, position among the template's arguments; or name,
///                     zero, and a number that tells a field from an iterator of the same name
///     kBitOf          value, index
///     kField          record, name
///     kInstance       see InstanceView
///     kAnonymousName  number
///     kOperator       the operands as written; !isa and !exists end with their type's ID, and an
///                     iteration's own variables are variables
struct alignas(8) Node {
  ValueKind kind;
  Op op;
  /// Whether a finished record may hold it. `?` is concrete; a variable is not.
  bool concrete : 1;
  /// Whether the next node in memory has this one as an operand, and is to be found that way.
  mutable bool precedes_parent : 1;
  std::uint16_t depth : 14;
  std::uint32_t size;
  std::uint32_t type;
  Triggers triggers;
  /// The evaluator's note of what the substitution numbered `memo_pass` made of this node.
  mutable std::uint32_t memo_pass;
  mutable Value memo;

  std::span<const Value> operands() const {
    return {reinterpret_cast<const Value*>(this + 1), size};
  }
  Value operator[](std::size_t i) const { return operands()[i]; }
  /// With its operands, and all that follows those.
  std::size_t bytes() const;
  bool is(Op other) const { return kind == ValueKind::kOperator && op == other; }
  /// `!foreach`, `!filter`, `!sort` or `!foldl`, which bind variables of their own.
  bool is_iteration() const {
    return kind == ValueKind::kOperator && op >= Op::kForeach && op <= Op::kFoldl;
  }
};
static_assert(sizeof(Node) == 24);

/// `(op:$name arg:$name, ...)`, stored as op, name, arguments, names. A missing name is no value.
class DagView {
 public:
  static constexpr std::size_t kFirstArgument = 2;

  explicit DagView(const Node& node) : operands_(node.operands()) {}

  Value op() const { return operands_[0]; }
  Value op_name() const { return operands_[1]; }
  std::size_t size() const { return operands_.size() / 2 - 1; }
  std::span<const Value> arguments() const { return operands_.subspan(kFirstArgument, size()); }
  std::span<const Value> names() const { return operands_.last(size()); }

 private:
  std::span<const Value> operands_;
};

/// `Class<a, b, name = c>`, stored as the class's index, the count of arguments, the arguments and
/// the parameter positions of those that were named. So `V<7>` and `V<n = 7>` differ, as they must.
class InstanceView {
 public:
  static constexpr std::size_t kFirstArgument = 2;

  /// Follows the operands, and is no part of the value's identity.
  struct State {
    /// Where the first of its equals was written.
    Location where;
    Value record;
  };

  explicit InstanceView(const Node& node) : operands_(node.operands()) {}

  std::uint32_t class_index() const { return operands_[0].payload(); }
  std::span<const Value> arguments() const {
    return operands_.subspan(kFirstArgument, operands_[1].payload());
  }
  bool is_named(std::size_t i) const { return i >= arguments().size() - named_count(); }
  /// The position of the parameter that argument `i` is for.
  std::size_t parameter(std::size_t i) const {
    return is_named(i) ? operands_[kFirstArgument + named_count() + i].payload() : i;
  }
  State& state() const {
    return *reinterpret_cast<State*>(const_cast<Value*>(operands_.data() + operands_.size()));
  }

 private:
  std::size_t named_count() const { return operands_.size() - kFirstArgument - arguments().size(); }

  std::span<const Value> operands_;
};

}  // namespace tablewright
