#include "model/patterns/typed_node.h"

#include <fmt/core.h>

namespace tablewright {

std::string PredicateOperand::unique_name() const {
  return fmt::format("pred:{}:{}", scope->number, name);
}

}  // namespace tablewright
