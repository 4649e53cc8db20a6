// Generated code turns a subtarget's features into one bit for each assembler predicate, and then
// tests an instruction by comparing bit sets.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/release.h"
#include "model/subtarget/features.h"

namespace tablewright {

class CodeWriter;
class Target;
struct FeatureOptions;

/// What an instruction needs, as it lists them.
using RequiredPredicates = std::vector<const AssemblerPredicates::Entry*>;

/// The order of a table of them: shorter ones first, and then by the names of the predicates.
bool is_listed_before(const RequiredPredicates& a, const RequiredPredicates& b);
/// "<stem>_HasA_HasB", or "<stem>_None".
std::string requirement_enumerator(std::string_view stem, const RequiredPredicates& required);
/// The initialiser of its `FeatureBitset`, as a row of that table.
void print_requirement_row(const RequiredPredicates& required, CodeWriter& out);

/// The order in which generated code lists all of them.
std::vector<const AssemblerPredicates::Entry*> in_order_of_definition(
    const AssemblerPredicates& predicates);

/// "Feature_HasWideBit"
std::string feature_bit_name(const AssemblerPredicates::Entry& predicate);

/// A C++ expression on `FB`, a `FeatureBitset`. As an operand, it is enclosed where it has to be.
std::string feature_test(const FeatureCondition& condition, std::string_view target,
                         Release release, bool is_operand = false);

/// `enum SubtargetFeatureBits`
void print_feature_bits(const AssemblerPredicates& predicates, CodeWriter& out);
/// `SubtargetFeatureNames`, by bit.
void print_feature_names(const AssemblerPredicates& predicates, CodeWriter& out);
/// The function from features to bits. Its `signature` must call the features `FB`.
void print_available_features(const AssemblerPredicates& predicates, std::string_view target,
                              std::string_view signature, CodeWriter& out, Release release);

// Subtarget features as generated code numbers them, in an enumeration and in a `FeatureBitset`.

/// Throws a `Failure` if a `FeatureBitset` has no room for them all.
void check_feature_count(const Target& target);

/// The initialiser of a `FeatureBitArray`.
std::string feature_mask(std::span<const Feature* const> features, Release release);

/// In a namespace named for the target. Nothing if there are no features.
void print_feature_enum(std::string_view target, const FeatureOptions& features, CodeWriter& out);

}  // namespace tablewright
