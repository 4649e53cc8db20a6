// What all the tables of intrinsics have in common.
#pragma once

#include <span>

#include "base/release.h"
#include "emit/cpp/frames.h"
#include "model/ir/intrinsics.h"

namespace tablewright::ir {

/// By number, from 1. It is not empty.
using IntrinsicList = std::span<const Intrinsic* const>;

/// Whether the includer must undefine a section's macro itself.
inline constexpr ByRelease<Section::Undef> kIntrinsicUndef{{kLlvm22, Section::Undef::kNever},
                                                           {kNewestLlvm, Section::Undef::kFirst}};

}  // namespace tablewright::ir
