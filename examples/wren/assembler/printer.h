// From an `MCInst` to text, with the output of -gen-asm-writer.
#pragma once

#include <llvm/MC/MCInstPrinter.h>
#include <llvm/Support/raw_ostream.h>

#include <cstdlib>

#include "machine.h"

namespace llvm {

struct WrenInstPrinter : MCInstPrinter {
  using MCInstPrinter::MCInstPrinter;

  void printInst(const MCInst* inst, uint64_t address, StringRef, const MCSubtargetInfo& subtarget,
                 raw_ostream& out) override {
    if (printAliasInstr(inst, address, subtarget, out)) return;
    printInstruction(inst, address, subtarget, out);
  }

  // Generated.
  std::pair<const char*, uint64_t> getMnemonic(const MCInst&) const override;
  void printInstruction(const MCInst*, uint64_t, const MCSubtargetInfo&, raw_ostream&);
  bool printAliasInstr(const MCInst*, uint64_t, const MCSubtargetInfo&, raw_ostream&);
  void printCustomAliasOperand(const MCInst*, uint64_t, unsigned, unsigned, const MCSubtargetInfo&,
                               raw_ostream&);
  static const char* getRegisterName(MCRegister);

  // Called by the generated code.
  static void printOperand(const MCInst* inst, unsigned index, const MCSubtargetInfo&,
                           raw_ostream& out) {
    const MCOperand& operand = inst->getOperand(index);
    if (operand.isReg()) {
      out << getRegisterName(operand.getReg());
    } else {
      out << operand.getImm();
    }
  }
  /// For a distance. With the instruction's address, a disassembler could print the target.
  static void printOperand(const MCInst* inst, uint64_t, unsigned index,
                           const MCSubtargetInfo& subtarget, raw_ostream& out) {
    printOperand(inst, index, subtarget, out);
  }
  static void printAddress(const MCInst* inst, unsigned index, const MCSubtargetInfo&,
                           raw_ostream& out) {
    const int64_t offset = inst->getOperand(index + 1).getImm();
    out << '[' << getRegisterName(inst->getOperand(index).getReg());
    if (offset != 0) out << (offset < 0 ? " - " : " + ") << std::abs(offset);
    out << ']';
  }
};

#define PRINT_ALIAS_INSTR
#include "WrenGenAsmWriter.inc"

}  // namespace llvm
