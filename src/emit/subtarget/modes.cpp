// The functions that tell which hardware modes a subtarget is in.
#include <algorithm>

#include "base/code_writer.h"
#include "emit/cpp/literals.h"
#include "emit/predicates/features.h"
#include "emit/subtarget/plan.h"
#include "model/subtarget/subtarget_options.h"

namespace tablewright {
namespace {

/// The modes have names, as bits of a mask.
constexpr Releases kEnumeratesModes = after(kLlvm19);
/// A purpose for which no mode matters has no test.
constexpr Releases kSkipsIdlePurposes = after(kLlvm22);

std::string mode_test(const ModeSwitch& mode, const SubtargetPlan& plan, InstrForm form) {
  if (mode.feature_string)
    return fmt::format("checkFeatures({})", string_literal(*mode.feature_string));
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

/// What the tests of modes rely on, unless they are of feature strings.
void print_mode_prologue(const SubtargetPlan& plan, InstrForm form, CodeWriter& out) {
  if (form == InstrForm::kMCInst) {
    out.line("[[maybe_unused]] const FeatureBitset &FB = getFeatureBits();");
  } else if (plan.modes.prologue.empty()) {
    out.line("[[maybe_unused]] const auto *Subtarget = static_cast<const {}Subtarget *>(this);",
             plan.target);
  } else {
    for (const std::string_view statements : plan.modes.prologue) out.lines(statements);
  }
}

void print_mode_set_body(const SubtargetPlan& plan, InstrForm form, CodeWriter& out) {
  const auto has_string = [](const ModeSwitch& mode) { return mode.feature_string.has_value(); };
  if (!std::ranges::all_of(plan.modes.all, has_string)) print_mode_prologue(plan, form, out);
  out.line("unsigned Modes = 0;");
  for (std::size_t bit = 0; bit < plan.modes.all.size(); ++bit) {
    const ModeSwitch& mode = plan.modes.all[bit];
    out.line("if ({}) Modes |= (1 << {}); // {}", mode_test(mode, plan, form), bit,
             comment_text(mode.name));
  }
  out.line("return Modes;");
}

void print_mode_body(const ModeSwitches& modes, Release release, CodeWriter& out) {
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
    if (mask == 0 && kSkipsIdlePurposes.has(release)) {
      out.line("  return 0;");
      continue;
    }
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

void print_mode_enum(const SubtargetPlan& plan, CodeWriter& out) {
  const std::vector<ModeSwitch>& modes = plan.modes.all;
  if (modes.empty() || !kEnumeratesModes.has(plan.release)) return;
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
  out.line("unsigned getHwModeSet() const {};", kOverrider[plan.release]);
  out.line("unsigned getHwMode(enum HwModeType type = HwMode_Default) const {};",
           kOverrider[plan.release]);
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
  print_mode_body(plan.modes, plan.release, out);
  out.close("}\n");
}

}  // namespace tablewright
