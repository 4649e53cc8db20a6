// The members that features set in a subtarget, and the functions that read a feature string.
#include "model/subtarget/features.h"

#include <absl/strings/ascii.h>

#include <array>

#include "base/code_writer.h"
#include "base/repeatable_sorts.h"
#include "emit/subtarget/plan.h"
#include "model/subtarget/subtarget_options.h"
#include "records/record.h"

namespace tablewright {
namespace {

std::vector<FeatureOption> in_order_of_member(const FeatureOptions& features) {
  std::vector<FeatureOption> options = features.all;
  // Two features may set one member (subtarget/feature_ties.td).
  quicksort(options, [](const auto& a, const auto& b) { return a.member < b.member; });
  return options;
}

/// The subtarget lists the features that bear on inlining, in a set for each way to do so.
constexpr Releases kInliningSets = after(kLlvm22);
constexpr std::array<std::string_view, 3> kInliningKinds{"InlineIgnore", "InlineInverse",
                                                         "InlineMustMatch"};

}  // namespace

void print_feature_macros(const SubtargetPlan& plan, CodeWriter& out) {
  out.comment("Each Boolean member that a feature sets, its value without that, and its getter.");
  for (const FeatureOption& option : in_order_of_member(plan.features)) {
    if (!option.is_switch() || option.member.find('[') != std::string_view::npos) continue;
    std::string getter(option.member);
    if (!getter.empty()) getter[0] = absl::ascii_tolower(getter[0]);
    out.line("GET_SUBTARGETINFO_MACRO({}, {}, {})", option.member, option.value == "false", getter);
  }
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

void declare_inlining_sets(const SubtargetPlan& plan, CodeWriter& out) {
  if (!kInliningSets.has(plan.release)) return;
  for (const std::string_view kind : kInliningKinds) {
    out.line("const FeatureBitset &get{}Features() const override;", kind);
  }
}

void define_inlining_sets(const SubtargetPlan& plan, CodeWriter& out) {
  if (!kInliningSets.has(plan.release)) return;
  const std::vector<FeatureOption> options = in_order_of_member(plan.features);
  for (const std::string_view kind : kInliningKinds) {
    out.line();
    out.open("const FeatureBitset &{}GenSubtargetInfo::get{}Features() const", plan.target, kind);
    out.open("static constexpr FeatureBitset Features =");
    for (const FeatureOption& it : options) {
      if (it.inlining == kind) out.line("{}::{},", plan.target, it.feature->record->name());
    }
    out.close("};");
    out.line("return Features;");
    out.close();
  }
}

}  // namespace tablewright
