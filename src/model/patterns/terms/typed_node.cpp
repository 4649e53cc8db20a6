#include "model/patterns/terms/typed_node.h"

#include <fmt/core.h>

#include <algorithm>

namespace tablewright {

std::string PredicateOperand::unique_name() const {
  return fmt::format("pred:{}:{}", scope->number, name);
}

bool TypedNode::implies(const TypedNode& other) const {
  if (this == &other) return true;
  const auto is_checked = [&](const PredicateCall& call) {
    return std::ranges::count(predicates(), call.predicate, &PredicateCall::predicate) > 0;
  };
  return term == other.term && number == other.number &&
         std::ranges::all_of(other.predicates(), is_checked) &&
         std::ranges::equal(operands(), other.operands(),
                            [](const TypedNode* a, const TypedNode* b) { return a->implies(*b); });
}

}  // namespace tablewright
