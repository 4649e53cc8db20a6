// Comparing names: for order, and for likeness.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/suggestion.h"

namespace tablewright {

/// Bytewise order, except that a shorter run of digits comes before a longer one: R9 before R10.
bool natural_less(std::string_view a, std::string_view b);

/// Up to `count` of the candidates that `name` could be a misspelling of, the likeliest first.
std::vector<std::string_view> nearest_names(std::string_view name,
                                            std::span<const std::string_view> candidates,
                                            std::size_t count);

/// "; did you mean 'X'?", or nothing if no candidate is near.
Suggestion suggestion(std::string_view name, std::span<const std::string_view> candidates);
/// The same for a `$name`. None of these has its `$`.
Suggestion label_suggestion(std::string_view name, std::span<const std::string_view> candidates);

}  // namespace tablewright
