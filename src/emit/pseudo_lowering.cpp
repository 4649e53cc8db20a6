// The function that replaces a pseudo with the real instruction that its `PseudoInstExpansion`
// names. The plan is the model's `PseudoExpansions`.
#include "emit/action.h"
#include "emit/banner.h"
#include "model/pseudo_expansions.h"
#include "model/target.h"
#include "model/target_definition.h"

namespace tablewright {
namespace {

struct SourcePrinter {
  CodeWriter& out;

  void operator()(PseudoExpansion::Copied copied) const {
    out.line("lowerOperand(MI->getOperand({}), MCOp);", copied.slot);
    out.line("Inst.addOperand(MCOp);");
  }
  void operator()(PseudoExpansion::Immediate immediate) const {
    // The reference prints -1 as 18446744073709551615; immediates.td pins it.
    out.line("Inst.addOperand(MCOperand::createImm({}));",
             static_cast<std::uint64_t>(immediate.value));
  }
  void operator()(PseudoExpansion::Register named) const {
    out.line("Inst.addOperand(MCOperand::createReg({}));",
             named.record != nullptr ? enumerator_of(*named.record) : "0");
  }
};

void print_expansion(const PseudoExpansion& expansion, CodeWriter& out) {
  const OperandList& result = *expansion.result.operands;
  out.open("case {}:", expansion.pseudo.qualified_name());
  out.line("MCOperand MCOp;");
  out.line("Inst.setOpcode({});", expansion.result.qualified_name());
  for (const Operand& operand : result.operands) {
    out.comment(operand.name);
    for (unsigned i = 0; i < operand.slot_count; ++i) {
      std::visit(SourcePrinter{out}, expansion.sources[operand.first_slot + i]);
    }
  }
  if (result.is_variadic) {
    out.comment("Whatever follows the pseudo's own operands.");
    out.line("for (unsigned i = {}, e = MI->getNumOperands(); i != e; ++i)",
             expansion.pseudo.operands->slots.size());
    out.line("  if (lowerOperand(MI->getOperand(i), MCOp)) Inst.addOperand(MCOp);");
  }
  out.line("break;");
  out.close();
}

void print_lowering(std::string_view target_name, std::span<const PseudoExpansion> expansions,
                    CodeWriter& out) {
  out.comment("Fills Inst and returns true if MI is a pseudo with an expansion.");
  out.open("bool {}AsmPrinter::lowerPseudoInstExpansion(const MachineInstr *MI, MCInst &Inst)",
           target_name);
  if (expansions.empty()) {
    out.line("return false;");
  } else {
    out.line("Inst.clear();");
    out.open("switch (MI->getOpcode())");
    out.line("default: return false;");
    for (const PseudoExpansion& expansion : expansions) print_expansion(expansion, out);
    out.close();
    out.line("return true;");
  }
  out.close();
}

Output generate_pseudo_lowering(const Job& job) {
  const std::string_view target_name = job.target.part<TargetDefinition>().name;
  const auto& expansions = job.target.part<PseudoExpansions>();
  for (const Diagnostic& doubt : expansions.warnings()) job.diagnostics.report(doubt);
  CodeWriter out;
  write_banner(out, fmt::format("The lowering of {}'s pseudo-instructions.", target_name));
  print_lowering(target_name, expansions.all(), out);
  return {out.take()};
}

}  // namespace

extern const Action kGenPseudoLowering{"gen-pseudo-lowering",
                                       "Generate the lowering of pseudo-instructions",
                                       generate_pseudo_lowering};

}  // namespace tablewright
