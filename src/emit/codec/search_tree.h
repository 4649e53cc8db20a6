// A tree that leads from the start of some code to the few rows that may match it.
#pragma once

#include <optional>
#include <span>

#include "emit/codec/plan.h"
#include "emit/codec/simplifier.h"

namespace tablewright::codec {

/// What a node's 32 bits can hold.
constexpr unsigned kMostNodes = 1U << 17;
constexpr unsigned kMostListedRows = 1U << 15;

/// The `tree` for the plan's rows and layouts. `order` has indices of rows, as they are to be
/// tried. Nothing if it would be too large.
std::optional<SearchTree> build_search_tree(const Plan& plan, std::span<const unsigned> order,
                                            Simplifier& simplifier);

}  // namespace tablewright::codec
