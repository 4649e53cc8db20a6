#include "base/code_writer.h"
#include "emit/cpp/literals.h"
#include "emit/predicates/features.h"
#include "emit/subtarget/key_tables.h"
#include "emit/subtarget/plan.h"
#include "model/scheduling/processors.h"
#include "model/subtarget/subtarget_options.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// The processors' names have an array of their own, which has their aliases too.
constexpr Releases kListsProcessorNames = after(kLlvm19);
constexpr TextByRelease kNoArray{{kLlvm19, "std::nullopt"}, {kNewestLlvm, "{}"}};

void print_feature_array(const SubtargetPlan& plan, CodeWriter& out) {
  if (plan.features.named.empty()) return;
  out.comment(
      "Sorted by name: a feature's name, description and number, and those that it implies.");
  out.open("extern const llvm::SubtargetFeatureKV {}FeatureKV[] =", plan.target);
  for (const FeatureOption* option : plan.features.named) {
    const Feature& feature = *option->feature;
    out.line("{{{}, {}, {}::{}, {}}},", string_literal(feature.name),
             string_literal(option->description), plan.target, feature.record->name(),
             feature_mask(feature.implies, plan.release));
  }
  out.close("};\n");
}

void print_processor_arrays(const SubtargetPlan& plan, CodeWriter& out) {
  out.comment("Sorted by name: a processor's name, features, tuning features and model.");
  out.open("extern const llvm::SubtargetSubTypeKV {}SubTypeKV[] =", plan.target);
  for (const Processor& it : plan.processors.all()) {
    out.line("{{{}, {}, {}, &{}}},", string_literal(it.name),
             feature_mask(it.features, plan.release), feature_mask(it.tune_features, plan.release),
             it.model->name);
  }
  out.close("};\n");

  if (!kListsProcessorNames.has(plan.release)) return;
  out.comment("The names of the processors and of their aliases, sorted.");
  out.open("extern const llvm::StringRef {}Names[] =", plan.target);
  const std::vector<std::string_view> names = plan.processors.names();
  for (std::size_t i = 0; i < names.size(); ++i) {
    out.line(string_literal(names[i]) + (i + 1 < names.size() ? "," : ""));
  }
  out.close("};\n");
}

std::vector<SharedTable> shared_arrays(const SubtargetPlan& plan) {
  std::vector<SharedTable> tables;
  const auto add = [&](std::string_view type, std::string_view parameter, std::string_view element,
                       std::string_view suffix, std::size_t size) {
    const std::string name = fmt::format("{}{}", plan.target, suffix);
    const std::string none(kNoArray[plan.release]);
    tables.push_back({type, parameter, fmt::format("llvm::{} {}[]", element, name),
                      size == 0 ? none : name,
                      size == 0 ? none : fmt::format("ArrayRef({}, {})", name, size)});
  };
  if (kListsProcessorNames.has(plan.release)) {
    add("ArrayRef<StringRef> ", "PN", "StringRef", "Names", plan.processors.names().size());
  }
  add("ArrayRef<SubtargetFeatureKV> ", "PF", "SubtargetFeatureKV", "FeatureKV",
      plan.features.named.size());
  add("ArrayRef<SubtargetSubTypeKV> ", "PD", "SubtargetSubTypeKV", "SubTypeKV",
      plan.processors.all().size());
  return tables;
}

}  // namespace

const KeyTableFormat kKeyArrays{print_feature_array, print_processor_arrays, shared_arrays};

}  // namespace tablewright
