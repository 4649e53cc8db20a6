// Some of the reference's outputs list names in the order of an `llvm::StringMap`, and one such
// list numbers an enumeration. That order is the same on every host: it follows from the names'
// XXH3 hashes, and from the order of insertion where two hashes meet.
// architectures/arm_families.td pins it.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/release.h"

namespace tablewright {

/// Each of `names` once, as a map that received them in this order would list them.
std::vector<std::string_view> in_string_map_order(std::span<const std::string_view> names,
                                                  Release release);

}  // namespace tablewright
