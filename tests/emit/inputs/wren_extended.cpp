// The example assembler's parts, around the code for wren_extended.td: extended PROCESSOR TASK.
// Each line of input is an instruction's name and operands, as in "STW r6 r7 16".
#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCAsmInfo.h>

#include <iostream>
#include <sstream>
#include <string>

#include "encoder.h"
#include "printer.h"

namespace llvm {

// A real MachineInstr needs a whole code generator around it, and has the same accessors.
struct WrenAsmPrinter {
  using MachineInstr = MCInst;

  static bool lowerOperand(const MCOperand& From, MCOperand& To) {
    To = From;
    return true;
  }
  bool lowerPseudoInstExpansion(const MachineInstr* MI, MCInst& Inst);
  bool lowerPseudoInstExpansions(const MachineInstr* MI, SmallVectorImpl<MCInst>& Insts);
};

#include "WrenGenMCPseudoLowering.inc"

#define GEN_COMPRESS_INSTR
#define GEN_UNCOMPRESS_INSTR
#include "WrenGenCompressInstEmitter.inc"

namespace stand_ins {
using MachineInstr = MCInst;
using MachineOperand = MCOperand;
using WrenSubtarget = MCSubtargetInfo;
#define GEN_CHECK_COMPRESS_INSTR
#include "WrenGenCompressInstEmitter.inc"
}  // namespace stand_ins

static MCInst parse(const std::string& Line, const WrenMachine& Machine) {
  std::istringstream Words(Line);
  std::string Word;
  Words >> Word;
  MCInst Inst;
  while (Machine.instructions.getName(Inst.getOpcode()) != Word)
    Inst.setOpcode(Inst.getOpcode() + 1);
  while (Words >> Word) {
    Inst.addOperand(Word[0] == 'r' ? MCOperand::createReg(wren_register(std::stoi(Word.substr(1))))
                                   : MCOperand::createImm(std::stoll(Word, nullptr, 0)));
  }
  return Inst;
}

// Prints the bytes of a pseudo's expansion.
static void lower(const MCInst& Pseudo, const MCSubtargetInfo& STI) {
  SmallVector<MCInst> Insts(1);
  if (!WrenAsmPrinter().lowerPseudoInstExpansion(&Pseudo, Insts[0])) {
    WrenAsmPrinter().lowerPseudoInstExpansions(&Pseudo, Insts);
  }
  SmallVector<char> Bytes;
  SmallVector<MCFixup> Fixups;
  for (const MCInst& Each : Insts) WrenMCCodeEmitter().encodeInstruction(Each, Bytes, Fixups, STI);
  outs() << toHex(StringRef(Bytes.data(), Bytes.size()), true);
}

// Prints an instruction, its short form if it has one, and the long form of that.
static void shorten(const MCInst& Long, const WrenMachine& Machine) {
  const MCAsmInfo Syntax;
  const MCSubtargetInfo& STI = *Machine.subtarget;
  WrenInstPrinter Printer(Syntax, Machine.instructions, Machine.registers);
  Printer.printInst(&Long, 0, "", STI, outs());
  MCInst Short;
  if (!compressInst(Short, Long, STI)) return;
  Printer.printInst(&Short, 0, "", STI, outs());
  if (MCInst Again; uncompressInst(Again, Short, STI))
    Printer.printInst(&Again, 0, "", STI, outs());
}

}  // namespace llvm

int main(int, char** argv) {
  using namespace llvm;
  const WrenMachine Machine(argv[1]);
  const StringRef Task = argv[2];
  for (std::string Line; std::getline(std::cin, Line); outs() << '\n') {
    const MCInst Inst = parse(Line, Machine);
    if (Task == "lower") lower(Inst, *Machine.subtarget);
    if (Task == "shorten") shorten(Inst, Machine);
    if (Task == "predict")
      outs() << (stand_ins::isCompressibleInst(Inst, *Machine.subtarget) ? "short" : "long");
    if (Task == "offset")
      outs() << WrenMCCodeEmitter().getOperandBitOffset(Inst, 2, *Machine.subtarget);
  }
}
