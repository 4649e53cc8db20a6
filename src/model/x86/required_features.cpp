#include "model/x86/required_features.h"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include "model/instructions/instruction_set.h"
#include "model/subtarget/features.h"
#include "model/subtarget/subtarget_options.h"
#include "model/target.h"
#include "model/x86/instructions.h"
#include "records/record.h"

namespace tablewright::x86 {
namespace {

/// From "Subtarget->hasSSE2()" to the feature.
using FeaturesByTest = absl::flat_hash_map<std::string, const Feature*>;

FeaturesByTest features_by_test(const FeatureOptions& options) {
  constexpr std::string_view kPrefix = "Has";
  FeaturesByTest features;
  for (const FeatureOption& option : options.all) {
    // Tunings have such members too, but say only what is fast.
    if (!option.feature->record->name().starts_with("Feature")) continue;
    if (option.is_switch() && !option.member.starts_with(kPrefix)) continue;
    const std::string_view name =
        option.is_switch() ? option.member.substr(kPrefix.size()) : option.value;
    features.emplace(fmt::format("Subtarget->has{}()", name), option.feature);
  }
  return features;
}

std::vector<const Feature*> needs_of(const Record& predicate, const FeaturesByTest& features) {
  const std::string code(predicate.get_string("CondString"));
  if (code.find("||") != std::string::npos) return {};
  std::vector<const Feature*> needs;
  for (const absl::string_view term : absl::StrSplit(code, "&&")) {
    const auto found = features.find(absl::StripAsciiWhitespace(term));
    if (found != features.end()) needs.push_back(found->second);
  }
  return needs;
}

std::string_view need_of_evex(const EncodedInstruction& encoded) {
  const std::string_view name = encoded.instruction->name;
  // APX gives an EVEX twin to some VEX instructions, and a form that leaves the flags alone.
  if (encoded.bits.nf || name.ends_with("_EVEX")) return "egpr";
  // Some of its forms have the predicates of AVX-512, and nothing in their encoding sets them
  // apart.
  if (name.starts_with("VMINMAX")) return "avx10.2";
  return encoded.map == Map::kMap5 || encoded.map == Map::kMap6 ? "avx512fp16" : "avx512f";
}

/// The feature's `Name`, or empty.
std::string_view need_of_encoding(const EncodedInstruction& encoded) {
  if (encoded.map == Map::kMap4 || encoded.forced_prefix == ForcedPrefix::kRex2) return "egpr";
  switch (encoded.scheme) {
    case Scheme::kLegacy:
      return {};
    case Scheme::kVex:
      return "avx";
    case Scheme::kXop:
      return "xop";
    case Scheme::kEvex:
      return need_of_evex(encoded);
  }
  return {};
}

}  // namespace

RequiredFeatures::RequiredFeatures(const Target& target)
    : by_opcode_(target.part<InstructionSet>().all().size()) {
  const auto& features = target.part<Features>();
  const FeaturesByTest by_test = features_by_test(target.part<FeatureOptions>());
  absl::flat_hash_map<const Record*, std::vector<const Feature*>> by_predicate;
  for (const EncodedInstruction& encoded : target.part<EncodedInstructions>().all()) {
    std::vector<const Feature*>& needs = by_opcode_[encoded.instruction->opcode];
    for (const Record* predicate : encoded.instruction->predicates()) {
      const auto [known, is_new] = by_predicate.try_emplace(predicate);
      if (is_new) known->second = needs_of(*predicate, by_test);
      needs.insert(needs.end(), known->second.begin(), known->second.end());
    }
    const std::string_view name = need_of_encoding(encoded);
    if (const Feature* need = name.empty() ? nullptr : features.find(name)) needs.push_back(need);
  }
}

std::span<const Feature* const> RequiredFeatures::of(const Instruction& instruction) const {
  return by_opcode_[instruction.opcode];
}

}  // namespace tablewright::x86
