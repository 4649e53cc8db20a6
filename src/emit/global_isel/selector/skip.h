// Why a pattern gives no rule. A large target has tens of thousands of these, so each is two words
// of data, and becomes a sentence only when someone asks.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tablewright::selector {

struct Skip {
  /// The table in skip.cpp has the meaning of each, in this order.
  enum class Cause : std::uint8_t {
    kOptedOut,
    kBrainFloat,
    // In what the pattern matches.
    kUnmappedNode,
    kLeafAtRoot,
    kPredicateWithoutCode,
    kLeafPredicateWithoutCode,
    kHiddenOperand,
    kUnmappedComplexPattern,
    kSharedComplexPart,
    kUnsupportedType,
    kConditionCode,
    kNotAnIntrinsic,
    kValueCount,
    kUnsupportedLeaf,
    // In what it gives.
    kUnmappedTransform,
    kNotAnInstruction,
    kUnsupportedOperand,
    kOperandCount,
    kTooFewResults,
    kUnusedResult,
    kPhysicalResult,
    kOptionalOutput,
    kNotAnIndex,
    kUnknownClass,
    kIndexNotInClass,
    kNeedsCopy,
  };

  Cause cause;
  /// The name of the record, type or operand to blame. Empty for a number without a name.
  std::string_view subject = {};

  /// Whether the author asked for it, or can do nothing about it, so that no warning is due.
  bool is_expected() const { return cause == Cause::kOptedOut || cause == Cause::kBrainFloat; }
  /// Such as "unmapped-node". Unlike the explanation, tools may rely on it.
  std::string_view code() const;
  /// What is wrong, and what would mend it.
  std::string explanation() const;
};

/// What a step of importing gives: nothing if all went well.
using MaybeSkip = std::optional<Skip>;

}  // namespace tablewright::selector
