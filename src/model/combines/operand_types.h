// The types of operands. `match` checks those that are written. `apply` needs one for each register
// and constant that it makes, and these are inferred where they can be.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "model/combines/pattern.h"

namespace tablewright::combines {

/// Gives every mention of a name the type that one of them has. Throws a `Failure` at `owner` if
/// two differ.
void spread_types(std::initializer_list<PatternList*> lists, const Record& owner);

/// The names of operands that must have the same type.
using TypeGroup = std::vector<std::string_view>;

/// Gives the untyped outputs and immediates of `apply` the type of a matched operand, where the
/// declarations of generic instructions tie them to one. Returns the groups that it went by.
std::vector<TypeGroup> infer_types(const PatternList& match, PatternList& apply,
                                   const Record& owner);

}  // namespace tablewright::combines
