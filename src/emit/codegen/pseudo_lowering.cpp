// The functions that replace a pseudo with the real instructions that it expands to. The plan is
// the model's `PseudoExpansions`.

#include "command/action.h"
#include "emit/cpp/frames.h"
#include "model/pseudos/pseudo_expansions.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// The function that lowers a pseudo to one instruction.
struct LoweringStyle {
  /// Its name and parameters.
  std::string_view signature;
  /// The `MCInst` that it fills.
  std::string_view result;
  /// Statements: before the switch, and at the start and the end of each case.
  std::string_view prologue = {};
  std::string_view case_start = {};
  std::string_view case_end = {};
};

constexpr ByRelease<LoweringStyle> kLoweringStyle{
    {kLlvm19,
     {.signature = "emitPseudoExpansionLowering(MCStreamer &OutStreamer, const MachineInstr *MI)",
      .result = "TmpInst",
      .case_start = "MCInst TmpInst;",
      .case_end = "EmitToStreamer(OutStreamer, TmpInst);"}},
    {kNewestLlvm,
     {.signature = "lowerPseudoInstExpansion(const MachineInstr *MI, MCInst &Inst)",
      .result = "Inst",
      .prologue = "Inst.clear();"}}};

struct SourcePrinter {
  /// The `MCInst` being filled.
  std::string_view inst;
  CodeWriter& out;

  void operator()(PseudoExpansion::Copied copied) const {
    out.line("lowerOperand(MI->getOperand({}), MCOp);", copied.slot);
    out.line("{}.addOperand(MCOp);", inst);
  }
  void operator()(PseudoExpansion::Immediate immediate) const {
    // -1 is spelt 18446744073709551615, as the reference spells it (pseudos/immediates.td).
    out.line("{}.addOperand(MCOperand::createImm({}));", inst,
             static_cast<std::uint64_t>(immediate.value));
  }
  void operator()(PseudoExpansion::Register named) const {
    out.line("{}.addOperand(MCOperand::createReg({}));", inst,
             named.record != nullptr ? enumerator_of(*named.record) : "0");
  }
  void operator()(PseudoExpansion::RegisterOfMode named) const {
    out.line("{}.addOperand(MCOperand::createReg(", inst);
    out.line("    {}(STI->getHwMode(MCSubtargetInfo::HwMode_RegInfo))));", named.getter);
  }
};

/// `tail` is the pseudo's first slot that a variadic result takes over.
void print_result(const PseudoExpansion::Result& result, std::string_view inst, std::size_t tail,
                  CodeWriter& out) {
  const OperandList& operands = *result.instruction.operands;
  out.line("{}.setOpcode({});", inst, result.instruction.qualified_name());
  for (const Operand& operand : operands.operands) {
    out.comment(operand.name);
    for (unsigned i = 0; i < operand.slot_count; ++i) {
      std::visit(SourcePrinter{inst, out}, result.sources[operand.first_slot + i]);
    }
  }
  if (operands.is_variadic) {
    out.comment("Whatever follows the pseudo's own operands.");
    out.line("for (unsigned i = {}, e = MI->getNumOperands(); i != e; ++i)", tail);
    out.line("  if (lowerOperand(MI->getOperand(i), MCOp)) {}.addOperand(MCOp);", inst);
  }
}

template <typename PrintCase>
void print_switch(std::span<const PseudoExpansion> expansions, CodeWriter& out,
                  PrintCase print_case) {
  out.open("switch (MI->getOpcode())");
  out.line("default: return false;");
  for (const PseudoExpansion& expansion : expansions) {
    out.open("case {}:", expansion.pseudo.qualified_name());
    print_case(expansion);
    out.line("break;");
    out.close();
  }
  out.close();
  out.line("return true;");
}

void print_single_lowering(std::string_view target_name,
                           std::span<const PseudoExpansion> expansions, const LoweringStyle& style,
                           CodeWriter& out) {
  out.comment("Lowers MI and returns true if it is a pseudo that expands to one instruction.");
  out.open("bool {}AsmPrinter::{}", target_name, style.signature);
  if (expansions.empty()) {
    out.line("return false;");
    return out.close();
  }
  out.lines(style.prologue);
  print_switch(expansions, out, [&](const PseudoExpansion& expansion) {
    const OperandList& own = *expansion.pseudo.operands;
    out.lines(style.case_start);
    out.line("MCOperand MCOp;");
    print_result(expansion.results.front(), style.result, own.slots.size(), out);
    out.lines(style.case_end);
  });
  out.close();
}

void print_list_lowering(std::string_view target_name, std::span<const PseudoExpansion> expansions,
                         CodeWriter& out) {
  out.line();
  out.comment("Fills Insts and returns true if MI is a pseudo that expands to a list.");
  out.line("bool {}AsmPrinter::lowerPseudoInstExpansions(const MachineInstr *MI,", target_name);
  out.open("    SmallVectorImpl<MCInst> &Insts)");
  out.lines("Insts.clear();\n[[maybe_unused]] MCOperand MCOp;");
  print_switch(expansions, out, [&](const PseudoExpansion& expansion) {
    out.line("Insts.resize({});", expansion.results.size());
    for (std::size_t i = 0; i < expansion.results.size(); ++i) {
      print_result(expansion.results[i], fmt::format("Insts[{}]", i),
                   expansion.pseudo.operands->slots.size(), out);
    }
  });
  out.close();
}

Output generate_pseudo_lowering(const Job& job) {
  const std::string_view target_name = job.target.part<TargetDefinition>().name;
  const auto& expansions = job.target.part<PseudoExpansions>();
  CodeWriter out;
  write_banner(out, fmt::format("The lowering of {}'s pseudo-instructions.", target_name));
  print_single_lowering(target_name, expansions.single(), kLoweringStyle[job.target.release()],
                        out);
  if (!expansions.listed().empty()) print_list_lowering(target_name, expansions.listed(), out);
  return {out.take()};
}

}  // namespace

extern const Action kGenPseudoLowering{.name = "gen-pseudo-lowering",
                                       .help = "Generate the lowering of pseudo-instructions",
                                       .run = generate_pseudo_lowering};

}  // namespace tablewright
