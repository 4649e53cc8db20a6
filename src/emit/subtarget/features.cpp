// Features and processors: their tables, and the function that applies a feature string.
#include "model/subtarget/features.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "base/code_writer.h"
#include "base/repeatable_sorts.h"
#include "emit/cpp/literals.h"
#include "emit/predicates/features.h"
#include "emit/subtarget/plan.h"
#include "model/scheduling/processors.h"
#include "model/subtarget/subtarget_options.h"
#include "records/record.h"

namespace tablewright {

void print_feature_macros(const SubtargetPlan& plan, CodeWriter& out) {
  std::vector<FeatureOption> options = plan.features.all;
  // Two features may set one member (subtarget/feature_ties.td).
  quicksort(options, [](const auto& a, const auto& b) { return a.member < b.member; });
  out.comment("Each Boolean member that a feature sets, its value without that, and its getter.");
  for (const FeatureOption& option : options) {
    if (!option.is_switch() || option.member.find('[') != std::string_view::npos) continue;
    std::string getter(option.member);
    if (!getter.empty()) getter[0] = absl::ascii_tolower(getter[0]);
    out.line("GET_SUBTARGETINFO_MACRO({}, {}, {})", option.member, option.value == "false", getter);
  }
}

void print_feature_table(const SubtargetPlan& plan, CodeWriter& out) {
  if (plan.features.named.empty()) return;
  out.comment(
      "Sorted by name: a feature's name, description and number, and those that it implies.");
  out.open("extern const llvm::SubtargetFeatureKV {}FeatureKV[] =", plan.target);
  for (const FeatureOption* option : plan.features.named) {
    const Feature& feature = *option->feature;
    out.line("{{{}, {}, {}::{}, {}}},", string_literal(feature.name),
             string_literal(option->description), plan.target, feature.record->name(),
             feature_mask(feature.implies));
  }
  out.close("};");
  out.line();
}

void print_processor_tables(const SubtargetPlan& plan, CodeWriter& out) {
  out.comment("Sorted by name: a processor's name, features, tuning features and model.");
  out.open("extern const llvm::SubtargetSubTypeKV {}SubTypeKV[] =", plan.target);
  for (const Processor& it : plan.processors.all()) {
    out.line("{{{}, {}, {}, &{}}},", string_literal(it.name), feature_mask(it.features),
             feature_mask(it.tune_features), it.model->name);
  }
  out.close("};");
  out.line();

  out.comment("The names of the processors and of their aliases, sorted.");
  out.open("extern const llvm::StringRef {}Names[] =", plan.target);
  const std::vector<std::string_view> names = plan.processors.names();
  for (std::size_t i = 0; i < names.size(); ++i) {
    out.line(string_literal(names[i]) + (i + 1 < names.size() ? "," : ""));
  }
  out.close("};");
  out.line();
}

void print_cpu_alias_resolution(const SubtargetPlan& plan, CodeWriter& out) {
  if (!plan.resolves_cpu_aliases()) return;
  for (const char* name : {"CPU", "TuneCPU"}) {
    out.line("{0} = {1}::resolveCPUAlias({0});", name, plan.target);
  }
}

void print_feature_parser(const SubtargetPlan& plan, CodeWriter& out) {
  out.comment("Sets the members that stand for the features of a processor and a feature string.");
  out.open(
      "void llvm::{}Subtarget::ParseSubtargetFeatures(StringRef CPU, StringRef TuneCPU, "
      "StringRef FS)",
      plan.target);
  out.lines(R"(LLVM_DEBUG(dbgs() << "\nFeatures:" << FS);
LLVM_DEBUG(dbgs() << "\nCPU:" << CPU);
LLVM_DEBUG(dbgs() << "\nTuneCPU:" << TuneCPU << "\n\n");)");
  if (!plan.features.all.empty()) {
    print_cpu_alias_resolution(plan, out);
    out.line("InitMCProcessorInfo(CPU, TuneCPU, FS);");
    out.line("const FeatureBitset &Bits = getFeatureBits();");
  }
  for (const FeatureOption& it : plan.features.all) {
    const std::string is_lower =
        it.is_switch() ? "" : fmt::format(" && {} < {}", it.member, it.value);
    out.line("if (Bits[{}::{}]{}) {} = {};", plan.target, it.feature->record->name(), is_lower,
             it.member, it.value);
  }
  out.close();
}

}  // namespace tablewright
