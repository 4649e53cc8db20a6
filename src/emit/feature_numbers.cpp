#include "emit/feature_numbers.h"

#include "emit/cpp_sections.h"
#include "model/subtarget/features.h"
#include "model/subtarget/subtarget_options.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// The size of `llvm::FeatureBitset`.
constexpr unsigned kFeatureWords = 6;

}  // namespace

void check_feature_count(const Features& features) {
  // The enumerator that counts them must fit too.
  constexpr std::size_t kMost = kFeatureWords * 64 - 1;
  if (features.all().size() <= kMost) return;
  fail(features.all()[kMost].record->error(
      "too-many-features", "LLVM's 'FeatureBitset' has room for {} features, but there are {}",
      kMost, features.all().size()));
}

std::string feature_mask(std::span<const Feature* const> features) {
  WideWord mask(kFeatureWords * 64);
  for (const Feature* feature : features) mask.set(feature->id);
  std::string words;
  for (const std::uint64_t word : mask.limbs()) words += fmt::format("{:#x}ULL, ", word);
  return "{{{ " + words + "}}}";
}

void print_feature_enum(std::string_view target, const FeatureOptions& features, CodeWriter& out) {
  if (features.all.empty()) return;
  const Namespace scope(out, target);
  out.open("enum");
  for (const FeatureOption& option : features.all) {
    out.line("{} = {},", option.feature->record->name(), option.feature->id);
  }
  out.line("NumSubtargetFeatures = {}", features.all.size());
  out.close("};");
}

}  // namespace tablewright
