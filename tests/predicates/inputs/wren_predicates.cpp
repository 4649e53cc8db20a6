// What a Wren back end would put around the generated predicates. A line of input such as
// "p7 310 0 r1 r2 i-4" has a question, an opcode, a count of implicit registers and the operands.
// The question is predicate 7 or, after `m`, the idioms of model 7. The answers come out as digits.
#include <llvm/ADT/APInt.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/CodeGen/MachineOperand.h>
#include <llvm/MC/MCInst.h>

#include <iostream>
#include <sstream>
#include <string>
#include <vector>

namespace backend {

using llvm::APInt;
using llvm::MachineOperand;
using llvm::MCInst;
using llvm::MCOperand;

// LLVM's own needs a whole function around it.
struct MachineInstr {
  unsigned getOpcode() const { return Opcode; }
  unsigned getNumOperands() const { return Operands.size(); }
  const MachineOperand& getOperand(unsigned I) const { return Operands.at(I); }

  unsigned Opcode = 0;
  std::vector<MachineOperand> Operands;
};

// The evaluator knows none of this, so no answer that it gives may depend on it.
namespace Wren {
constexpr int ByteMask = 255;
constexpr bool AllCallsAreFar = false;
inline bool isSmall(int64_t Value) { return Value >= -8 && Value < 8; }
inline unsigned bankOf(unsigned Reg) { return Reg % 2; }
template <typename Instr>
bool leavesPage(const Instr& MI) {
  return MI.getOperand(1).getImm() > 255;
}
}  // namespace Wren

struct SchedModel {
  unsigned getProcessorID() const { return ID; }
  unsigned ID;
};

// Both of LLVM's base classes.
struct Hooks {
  virtual bool isZeroIdiom(const MachineInstr*, APInt&) const { return false; }
  virtual bool isDependencyBreaking(const MachineInstr*, APInt&) const { return false; }
  virtual bool isOptimizableRegisterMove(const MachineInstr*) const { return false; }
  const SchedModel& getSchedModel() const { return Model; }
  SchedModel Model = {};
};
struct MCHooks {
  virtual bool isZeroIdiom(const MCInst&, APInt&, unsigned) const { return false; }
  virtual bool isDependencyBreaking(const MCInst&, APInt&, unsigned) const { return false; }
  virtual bool isOptimizableRegisterMove(const MCInst&, unsigned) const { return false; }
};

// Defines the enumerations, the functions, and `answers`, which asks one predicate in every way.
#include "WrenPredicates.inc"

std::vector<bool> idioms(unsigned Processor, const MachineInstr& MI, const MCInst& Inst) {
  WrenGenSubtargetInfo Subtarget;
  Subtarget.Model.ID = Processor;
  const WrenMCInstrAnalysis Analysis;
  APInt Mask(8, 0);
  return {Subtarget.isZeroIdiom(&MI, Mask),
          Subtarget.isDependencyBreaking(&MI, Mask),
          Subtarget.isOptimizableRegisterMove(&MI),
          Analysis.isZeroIdiom(Inst, Mask, Processor),
          Analysis.isDependencyBreaking(Inst, Mask, Processor),
          Analysis.isOptimizableRegisterMove(Inst, Processor)};
}

void answer(const std::string& Line) {
  std::istringstream Words(Line);
  char Kind = 0;
  unsigned Question = 0, Implicit = 0;
  MachineInstr MI;
  Words >> Kind >> Question >> MI.Opcode >> Implicit;
  MCInst Inst;
  Inst.setOpcode(MI.Opcode);
  char Letter = 0;
  for (int64_t Value = 0; Words >> Letter >> Value;) {
    const bool IsReg = Letter == 'r';
    Inst.addOperand(IsReg ? MCOperand::createReg(Value) : MCOperand::createImm(Value));
    MI.Operands.push_back(IsReg ? MachineOperand::CreateReg(Value, false)
                                : MachineOperand::CreateImm(Value));
  }
  MI.Operands.insert(MI.Operands.end(), Implicit, MachineOperand::CreateReg(Wren::LR, false, true));
  for (const bool Bit : Kind == 'p' ? answers(Question, MI, Inst) : idioms(Question, MI, Inst)) {
    std::cout << Bit;
  }
  std::cout << '\n';
}

}  // namespace backend

int main() {
  for (std::string Line; std::getline(std::cin, Line);) backend::answer(Line);
}
