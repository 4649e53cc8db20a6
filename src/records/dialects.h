// Where the language and its dumps differ between releases. Operators and syntax that came later
// are taken in all, since a fork may have back-ported them.
#pragma once

#include "base/release.h"

namespace tablewright::dialect {

// What is evaluated, and when. It shows in the numbers of anonymous records.

/// `!and(0, x)` and `!or(-1, x)` wait for `x`.
constexpr Releases kLogicNeedsBoth = until(kLlvm19);
/// They evaluate `x`, even if they do not wait for it.
constexpr Releases kLogicEvaluatesBoth = until(kLlvm20);
/// `!cond` takes all its tests, and then all its values.
constexpr Releases kCondTestsFirst = until(kLlvm20);
/// `!cond` drops the arms after one whose test holds.
constexpr Releases kLazyCond = after(kLlvm22);

/// A multiclass's parent takes a record of any class, and a negative number stays one in `bits`.
/// ARM's and AMDGPU's descriptions need these.
constexpr Releases kLooseArgumentsOfParents = until(kLlvm21);
/// A 0 or 1 that such a parent takes for a `bit` stays an `int`. So `C<1>` with it makes another
/// record than with a `bit`, and RISC-V's tables have the numbers of those records.
constexpr Releases kParentsKeepInts = until(kLlvm22);

// The name of a dag's operator, as in `(op:$name ...)`.

constexpr Releases kForeachDropsOperatorName = until(kLlvm20);
constexpr Releases kConDropsOperatorName = until(kLlvm21);
constexpr TextByRelease kOperatorNameMark{{kLlvm20, ":"}, {kNewestLlvm, ":$"}};

// The dumps.

/// The record that `C<...>` makes is listed at the class, and not where it was written.
constexpr Releases kInstanceListedAtClass = until(kLlvm19);
/// The detailed dump has no counts, and a sequence of `defm`s lacks the `def` at its end.
constexpr Releases kFewerDetails = until(kLlvm19);
/// A `!cond` or a `!foldl` of type `bit` stands among bits with `{0}` after it.
constexpr Releases kIndexedChoiceOfBit = until(kLlvm22);

}  // namespace tablewright::dialect
