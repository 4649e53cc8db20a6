// The values that a field can take, for people to read and for linkers to reduce addresses by.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/meanings/formula.h"

namespace tablewright::meanings {

/// Every valid value is `min` plus a multiple of `step`, and at most `max`.
struct Extent {
  std::int64_t min = INT64_MIN;
  std::int64_t max = INT64_MAX;
  std::uint64_t step = 1;
  /// Whether each such number is valid, apart from the `excluded` ones, which are few.
  bool is_dense = false;
  std::vector<std::int64_t> excluded = {};

  /// For one that is dense.
  bool has(std::int64_t value) const;
  /// "-512 to 496 in steps of 16, but not 0"
  std::string text() const;
};

/// Of `value`, over the words for which `is_valid` holds.
Extent extent_of(const Formulas& formulas, Formula value, Formula is_valid);

/// Of a number that may have these bits set.
Extent extent_of_bits(std::uint64_t ones);

}  // namespace tablewright::meanings
