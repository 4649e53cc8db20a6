#include "emit/predicates/features.h"

#include <algorithm>

#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "model/subtarget/subtarget_options.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

using PredicateEntry = AssemblerPredicates::Entry;

/// `!(a)`, even if `a` is one feature.
constexpr Releases kEnclosesNegatedFeatures = after(kLlvm22);

}  // namespace

bool is_listed_before(const RequiredPredicates& a, const RequiredPredicates& b) {
  if (a.size() != b.size()) return a.size() < b.size();
  const auto name_of = [](const PredicateEntry* entry) { return entry->record->name(); };
  return std::ranges::lexicographical_compare(a, b, {}, name_of, name_of);
}

std::string requirement_enumerator(std::string_view stem, const RequiredPredicates& required) {
  std::string name(stem);
  for (const PredicateEntry* entry : required) (name += '_') += entry->record->name();
  return required.empty() ? name + "_None" : name;
}

void print_requirement_row(const RequiredPredicates& required, CodeWriter& out) {
  write_row(out, required, [](const PredicateEntry* entry) { return feature_bit_name(*entry); });
}

std::vector<const PredicateEntry*> in_order_of_definition(const AssemblerPredicates& predicates) {
  std::vector<const PredicateEntry*> entries;
  for (const PredicateEntry& entry : predicates.all()) entries.push_back(&entry);
  std::ranges::sort(entries, {}, [](const PredicateEntry* entry) { return entry->record->id; });
  return entries;
}

std::string feature_bit_name(const PredicateEntry& predicate) {
  return fmt::format("Feature_{}Bit", predicate.record->name());
}

std::string feature_test(const FeatureCondition& condition, std::string_view target,
                         Release release, bool is_operand) {
  using enum FeatureCondition::Kind;
  if (condition.kind == kFeature) {
    return fmt::format("FB[{}::{}]", target, condition.feature->record->name());
  }
  const FeatureCondition& first = condition.operands.front();
  if (condition.kind == kNot) {
    return kEnclosesNegatedFeatures.has(release) ? "!(" + feature_test(first, target, release) + ")"
                                                 : "!" + feature_test(first, target, release, true);
  }
  if (condition.operands.size() == 1) return feature_test(first, target, release, is_operand);
  std::string test;
  for (const FeatureCondition& operand : condition.operands) {
    if (!test.empty()) test += condition.kind == kAllOf ? " && " : " || ";
    test += feature_test(operand, target, release, true);
  }
  return is_operand ? "(" + test + ")" : test;
}

void print_feature_bits(const AssemblerPredicates& predicates, CodeWriter& out) {
  out.open("enum SubtargetFeatureBits : {}", unsigned_type_for(predicates.all().size()));
  for (const PredicateEntry* entry : in_order_of_definition(predicates)) {
    out.line("{} = {},", feature_bit_name(*entry), entry->bit);
  }
  out.close("};\n");
}

void print_feature_names(const AssemblerPredicates& predicates, CodeWriter& out) {
  out.open("static const char *SubtargetFeatureNames[] =");
  for (const PredicateEntry& entry : predicates.all()) {
    out.line("{},", string_literal(fmt::format("Feature_{}", entry.record->name())));
  }
  out.line("nullptr");
  out.close("};");
}

void print_available_features(const AssemblerPredicates& predicates, std::string_view target,
                              std::string_view signature, CodeWriter& out, Release release) {
  out.open(signature);
  out.line("FeatureBitset Features;");
  for (const PredicateEntry* entry : in_order_of_definition(predicates)) {
    out.line("if ({})", feature_test(*entry->condition, target, release));
    out.line("  Features.set({});", feature_bit_name(*entry));
  }
  out.line("return Features;");
  out.close("}\n");
}

void check_feature_count(const Target& target) {
  // The enumerator that counts them must fit too.
  for (const Feature& it : target.part<Features>().all()) {
    target.widths().features.fit(it.id + 1, *it.record, "number, counting from 1,");
  }
}

std::string feature_mask(std::span<const Feature* const> features, Release release) {
  WideWord mask(widths_of(release).features.range.most + 1);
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
