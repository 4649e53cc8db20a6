#include "emit/feature_numbers.h"

#include "emit/cpp_sections.h"
#include "model/subtarget/features.h"
#include "model/subtarget/subtarget_options.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// The size of `llvm::FeatureBitset`.
constexpr unsigned kFeatureWords = (kLlvm22Widths.features.range.most + 1) / 64;

}  // namespace

void check_feature_count(const Target& target) {
  // The enumerator that counts them must fit too.
  for (const Feature& it : target.part<Features>().all()) {
    target.widths().features.fit(it.id + 1, *it.record, "number, counting from 1,");
  }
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
