// Subtarget features as generated code numbers them, in an enumeration and in a `FeatureBitset`.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tablewright {

class CodeWriter;
class Target;
struct Feature;
struct FeatureOptions;

/// Throws a `Failure` if a `FeatureBitset` has no room for them all.
void check_feature_count(const Target& target);

/// The initialiser of a `FeatureBitArray`.
std::string feature_mask(std::span<const Feature* const> features);

/// In a namespace named for the target. Nothing if there are no features.
void print_feature_enum(std::string_view target, const FeatureOptions& features, CodeWriter& out);

}  // namespace tablewright
