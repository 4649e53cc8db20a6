// The two passes that make a matcher smaller and faster, and leave its choices as they are.
#pragma once

#include <cstddef>
#include <span>

#include "base/release.h"
#include "emit/dag_isel/matcher.h"

namespace tablewright::dag_isel {

/// Replaces moves by steps that look at a child from its parent. Works in place on one pattern's
/// steps, and gives their new number.
std::size_t shorten(std::span<Step> steps, Release release);

/// Lets paths share the steps that they start with, and turns scopes into switches.
void factor(Matcher& matcher, Release release);

}  // namespace tablewright::dag_isel
