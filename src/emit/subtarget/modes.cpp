// The functions that tell which hardware modes a subtarget is in.
#include "base/code_writer.h"
#include "emit/predicates/features.h"
#include "emit/subtarget/plan.h"
#include "model/subtarget/subtarget_options.h"

namespace tablewright {
namespace {

std::string mode_test(const ModeSwitch& mode, std::string_view target, InstrForm form) {
  std::string test;
  const auto add = [&](const std::string& it) {
    test.append(test.empty() ? "" : " && ").append(it);
  };
  if (form == InstrForm::kMachineInstr) {
    for (const std::string_view code : mode.code) add(fmt::format("({})", code));
    return test;
  }
  for (const FeatureCondition* it : mode.features) {
    add(feature_test(*it, target, mode.features.size() > 1));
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
    out.line("if ({}) Modes |= (1 << {}); // {}", mode_test(mode, plan.target, form), bit,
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
  out.close();
  out.line();
  out.comment("The one mode that is on among those that matter for a purpose, or 0.");
  out.open("unsigned {}::getHwMode(enum HwModeType type) const", owner);
  print_mode_body(plan.modes, out);
  out.close();
  out.line();
}

}  // namespace tablewright
