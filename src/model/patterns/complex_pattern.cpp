#include "model/patterns/complex_pattern.h"

#include <algorithm>
#include <array>
#include <utility>

#include "records/record.h"

namespace tablewright {

ComplexPattern::ComplexPattern(const Record& record)
    : type(&record.get_record("Ty")), properties(record) {
  using enum NodeProperty;
  if (std::ranges::any_of(std::array{kCommutative, kAssociative, kOutGlue, kInGlue},
                          [&](NodeProperty property) { return properties.has(property); })) {
    fail(record.error("complex-pattern-property",
                      "'{}' is matched by a function, so it cannot be commutative or associative, "
                      "and its only glue can be 'SDNPOptInGlue'",
                      record.name()));
  }
}

int checked_complexity(std::int64_t complexity, const Record& owner) {
  if (!std::in_range<int>(complexity)) {
    fail(owner.error("complexity-limit", "a complexity of {} does not fit in 32 bits", complexity));
  }
  return static_cast<int>(complexity);
}

}  // namespace tablewright
