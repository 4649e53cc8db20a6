// Features, processors and hardware modes: their tables, and the functions that read a feature
// string.
#include "model/subtarget/features.h"

#include <absl/strings/ascii.h>

#include "base/code_writer.h"
#include "base/repeatable_sorts.h"
#include "emit/cpp/literals.h"
#include "emit/predicates/features.h"
#include "emit/subtarget/plan.h"
#include "model/scheduling/processors.h"
#include "model/subtarget/subtarget_options.h"
#include "records/record.h"

namespace tablewright {
namespace {

// The bodies of the functions that tell which hardware modes a subtarget is in.

std::string mode_test(const ModeSwitch& mode, const SubtargetPlan& plan, InstrForm form) {
  std::string test;
  const auto add = [&](const std::string& it) {
    test.append(test.empty() ? "" : " && ").append(it);
  };
  if (form == InstrForm::kMachineInstr) {
    for (const std::string_view code : mode.code) add(fmt::format("({})", code));
    return test;
  }
  for (const FeatureCondition* it : mode.features) {
    add(feature_test(*it, plan.target, plan.release, mode.features.size() > 1));
  }
  return test.empty() ? "false" : test;
}

void print_mode_set_body(const SubtargetPlan& plan, InstrForm form, CodeWriter& out) {
  if (form == InstrForm::kMCInst) {
    out.line("[[maybe_unused]] const FeatureBitset &FB = getFeatureBits();");
  } else if (plan.modes.prologue.empty()) {
    out.line("[[maybe_unused]] const auto *Subtarget = static_cast<const {}Subtarget *>(this);",
             plan.target);
  } else {
    for (const std::string_view statements : plan.modes.prologue) out.lines(statements);
  }
  out.line("unsigned Modes = 0;");
  for (std::size_t bit = 0; bit < plan.modes.all.size(); ++bit) {
    const ModeSwitch& mode = plan.modes.all[bit];
    out.line("if ({}) Modes |= (1 << {}); // {}", mode_test(mode, plan, form), bit,
             comment_text(mode.name));
  }
  out.line("return Modes;");
}

void print_mode_body(const ModeSwitches& modes, CodeWriter& out) {
  constexpr std::string_view kIfNone = "if (!Modes) return Modes;";
  constexpr std::string_view kLowest = "return llvm::countr_zero(Modes) + 1;";
  out.line("unsigned Modes = getHwModeSet();");
  out.line(kIfNone);
  out.line("switch (type) {");
  out.line("case HwMode_Default:");
  out.line("  {}", kLowest);
  for (const auto& [purpose, mask] :
       {std::pair("ValueType", modes.with_types), std::pair("RegInfo", modes.with_registers),
        std::pair("EncodingInfo", modes.with_encodings)}) {
    out.line("case HwMode_{}:", purpose);
    out.line("  Modes &= {};", mask);
    out.line("  {}", kIfNone);
    out.line("  if (!llvm::has_single_bit<unsigned>(Modes))");
    out.line(R"(    llvm_unreachable("the features turn on several modes that select a {}");)",
             purpose);
    out.line("  {}", kLowest);
  }
  out.line("}");
  out.line(R"(llvm_unreachable("no such kind of hardware mode");)");
  out.line("return 0;");
}

}  // namespace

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
             feature_mask(feature.implies, plan.release));
  }
  out.close("};\n");
}

void print_processor_tables(const SubtargetPlan& plan, CodeWriter& out) {
  out.comment("Sorted by name: a processor's name, features, tuning features and model.");
  out.open("extern const llvm::SubtargetSubTypeKV {}SubTypeKV[] =", plan.target);
  for (const Processor& it : plan.processors.all()) {
    out.line("{{{}, {}, {}, &{}}},", string_literal(it.name),
             feature_mask(it.features, plan.release), feature_mask(it.tune_features, plan.release),
             it.model->name);
  }
  out.close("};\n");

  out.comment("The names of the processors and of their aliases, sorted.");
  out.open("extern const llvm::StringRef {}Names[] =", plan.target);
  const std::vector<std::string_view> names = plan.processors.names();
  for (std::size_t i = 0; i < names.size(); ++i) {
    out.line(string_literal(names[i]) + (i + 1 < names.size() ? "," : ""));
  }
  out.close("};\n");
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

void print_mode_enum(const SubtargetPlan& plan, CodeWriter& out) {
  const std::vector<ModeSwitch>& modes = plan.modes.all;
  if (modes.empty()) return;
  out.open("enum class {}HwModeBits : unsigned", plan.target);
  out.line("DefaultMode = 0,");
  for (std::size_t bit = 0; bit < modes.size(); ++bit) {
    out.line("{} = (1 << {}),", modes[bit].name, bit);
  }
  out.line("LLVM_MARK_AS_BITMASK_ENUM({}),", modes.back().name);
  out.close("};");
}

void declare_mode_functions(const SubtargetPlan& plan, CodeWriter& out) {
  if (plan.modes.all.empty()) return;
  out.line("unsigned getHwModeSet() const override;");
  out.line("unsigned getHwMode(enum HwModeType type = HwMode_Default) const override;");
}

void define_mode_functions(const SubtargetPlan& plan, InstrForm form, CodeWriter& out) {
  if (plan.modes.all.empty()) return;
  const std::string owner =
      fmt::format("{}Gen{}SubtargetInfo", plan.target, form == InstrForm::kMCInst ? "MC" : "");
  out.comment("The modes that are on: bit 0 for mode 1, and so on.");
  out.open("unsigned {}::getHwModeSet() const", owner);
  print_mode_set_body(plan, form, out);
  out.close("}\n");
  out.comment("The one mode that is on among those that matter for a purpose, or 0.");
  out.open("unsigned {}::getHwMode(enum HwModeType type) const", owner);
  print_mode_body(plan.modes, out);
  out.close("}\n");
}

}  // namespace tablewright
