// A function for each `Fusion`, which says whether two instructions fuse. Every condition is
// printed as a test that returns early. The plan is the model's `Fusions`.
#include "command/action.h"
#include "command/predicate_text.h"
#include "emit/cpp/frames.h"
#include "model/predicates/fusions.h"
#include "model/target.h"

namespace tablewright {
namespace {

using Member = Fusion::Member;

/// Each fusion has statistics of how often it holds.
constexpr Releases kCountsFusions = after(kLlvm22);
constexpr TextByRelease kSubjectType{{kLlvm22, "const MachineInstr *"},
                                     {kNewestLlvm, "[[maybe_unused]] const MachineInstr *"}};

constexpr Mistake kBrokenTiePasses{"a broken tie passes if no operand commutes with it"};

std::string_view instruction_of(Member member) {
  return member == Member::kFirst ? "*FirstMI" : "SecondMI";
}

std::string_view access_to(Member member) {
  return member == Member::kFirst ? "FirstMI->" : "SecondMI.";
}

std::string register_in(Member member, unsigned slot) {
  return fmt::format("{}getOperand({}).getReg()", access_to(member), slot);
}

struct ConditionPrinter {
  const Target& target;
  std::string_view target_name;
  bool is_commutable;
  CodeWriter& out;

  void operator()(Fusion::Wildcard wildcard) const {
    out.line("if (!FirstMI) return {};", wildcard.answer);
  }

  void operator()(Fusion::OneUse) const {
    out.open();
    out.line("Register FirstDest = {};", register_in(Member::kFirst, 0));
    out.line("if (FirstDest.isVirtual() && !MRI.hasOneNonDBGUse(FirstDest)) return false;");
    out.close();
  }

  void operator()(Fusion::Holds holds) const {
    const PredicateContext context{target_name, InstrForm::kMachineInstr, true, target.release()};
    out.open();
    out.line("{}MI = {};", kSubjectType[target.release()],
             holds.member == Member::kFirst ? "FirstMI" : "&SecondMI");
    out.lines(fmt::format("if ({})\n  return false;",
                          predicate_expression(*holds.predicate, context, true)));
    out.close();
  }

  void operator()(Fusion::SameRegister same) const {
    const std::string wanted = register_in(same.member, same.slot);
    out.open("if (!{}.isVirtual())", wanted);
    refuse_if(fmt::format("{} != {}", wanted, register_in(same.member, same.other_slot)), wanted,
              same.member, same.other_slot);
    out.close();
  }

  void operator()(Fusion::Tie tie) const {
    const std::string wanted = register_in(Member::kFirst, tie.first_slot);
    refuse_if(fmt::format("!(FirstMI->getOperand({}).isReg() && SecondMI.getOperand({}).isReg() "
                          "&& {} == {})",
                          tie.first_slot, tie.second_slot, wanted,
                          register_in(Member::kSecond, tie.second_slot)),
              wanted, Member::kSecond, tie.second_slot);
  }

  void operator()(Fusion::Code code) const {
    out.raw(code.text);
    out.line();
  }

  /// In a commutable fusion, the operand that commutes with `slot` may hold `wanted` instead.
  void refuse_if(std::string_view mismatch, std::string_view wanted, Member member,
                 unsigned slot) const {
    if (!is_commutable) {
      out.line("if ({})", mismatch);
      out.line("  return false;");
      return;
    }
    out.open("if ({})", mismatch);
    out.line("if (!{}getDesc().isCommutable()) return false;", access_to(member));
    out.line("unsigned SrcOpIdx1 = {}, SrcOpIdx2 = TargetInstrInfo::CommuteAnyOperandIndex;", slot);
    const std::string commutes =
        fmt::format("TII.findCommutedOpIndices({}, SrcOpIdx1, SrcOpIdx2)", instruction_of(member));
    out.line(target.repeats(kBrokenTiePasses) ? "if (" + commutes + ")"
                                              : "if (!" + commutes + ") return false;");
    out.line("if ({} != {}getOperand(SrcOpIdx2).getReg()) return false;", wanted,
             access_to(member));
    out.close();
  }
};

void declare_fusions(std::span<const Fusion> fusions, std::string_view target, CodeWriter& out) {
  const Section section(out, fmt::format("GET_{}_MACRO_FUSION_PRED_DECL", target));
  const Namespace llvm(out, "llvm");
  for (const Fusion& fusion : fusions) {
    out.line("bool is{}(const TargetInstrInfo &, const TargetSubtargetInfo &,", fusion.name);
    out.line("    const MachineInstr *, const MachineInstr &);");
  }
}

void define_statistics(const Fusion& fusion, CodeWriter& out) {
  out.line(R"-(STATISTIC(Num{0}PreRA, "Times {0} Triggered (pre-ra)");)-", fusion.name);
  out.line(R"-(STATISTIC(Num{0}PostRA, "Times {0} Triggered (post-ra)");)-", fusion.name);
}

void count_in_statistics(const Fusion& fusion, CodeWriter& out) {
  out.line("if (SecondMI.getMF()->getProperties().hasNoVRegs()) ++Num{}PostRA;", fusion.name);
  out.line("else ++Num{}PreRA;", fusion.name);
}

void define_fusions(std::span<const Fusion> fusions, const Target& target, CodeWriter& out) {
  const std::string_view target_name = target.part<TargetDefinition>().name;
  const bool is_counted = kCountsFusions.has(target.release());
  const Section section(out, fmt::format("GET_{}_MACRO_FUSION_PRED_IMPL", target_name));
  const Namespace llvm(out, "llvm");
  for (const Fusion& fusion : fusions) {
    if (is_counted) define_statistics(fusion, out);
    out.line("bool is{}(const TargetInstrInfo &TII, const TargetSubtargetInfo &STI,", fusion.name);
    out.open("    const MachineInstr *FirstMI, const MachineInstr &SecondMI)");
    out.line("[[maybe_unused]] auto &MRI = SecondMI.getMF()->getRegInfo();");
    for (const Fusion::Condition& condition : fusion.conditions) {
      std::visit(ConditionPrinter{target, target_name, fusion.is_commutable, out}, condition);
    }
    if (is_counted) count_in_statistics(fusion, out);
    out.line("return true;");
    out.close("}\n");
  }
}

Output generate_macro_fusion(const Job& job) {
  const std::string_view target = job.target.part<TargetDefinition>().name;
  const std::span<const Fusion> fusions = job.target.part<Fusions>().all();
  CodeWriter out;
  write_banner(out, fmt::format("Which pairs of {}'s instructions fuse.", target));
  declare_fusions(fusions, target, out);
  define_fusions(fusions, job.target, out);
  return {out.take()};
}

}  // namespace

extern const Action kGenMacroFusionPred{
    .name = "gen-macro-fusion-pred",
    .help = "Generate the tests for pairs of instructions that fuse",
    .run = generate_macro_fusion};

}  // namespace tablewright
