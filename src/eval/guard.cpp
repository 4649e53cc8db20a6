#include "eval/guard.h"

namespace tablewright {

bool Guard::absorbs(const Failure& failure) const {
  if (context_.budget.is_exhausted()) return false;
  // At any other guard, an endless recursion would try every arm at every level.
  return failure.diagnostic.code != "too-deep" || is_ruled_out_here();
}

void Guard::check_recursion() const {
  constexpr std::size_t kMostLevels = 64;
  if (ruled_out_at_ && context_.open_instances.size() >= *ruled_out_at_ + kMostLevels)
    fail(Location::kNowhere, "too-deep", "a recursion in an arm that is not taken does not end");
}

Value postpone(Context& context, Failure&& failure, const Type& type) {
  const std::string name = fmt::format("!error(\"{}\")", failure.diagnostic.message);
  const std::array operands{context.store.make_string(name), Value::small(0),
                            Value::small(std::ssize(context.postponed))};
  context.postponed.push_back(std::move(failure.diagnostic));
  return context.store.make_node(ValueKind::kVariable, type, operands, trigger::kAlways);
}

void raise_postponed(const Context& context, const Node& postponed) {
  fail(context.postponed[postponed[2].payload()]);
}

bool is_in_dead_statement(const Context& context, const Failure& failure) {
  return context.guard != nullptr && context.open_instances.empty() &&
         context.guard->is_ruled_out_here() && context.guard->absorbs(failure);
}

}  // namespace tablewright
