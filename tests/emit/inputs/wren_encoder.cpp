// What a Wren back end would put around the generated encoder and lowering. Each line of input is
// an instruction's name and operands, as in "STW r6 r7 16". Each line of output is its bytes, and
// with an argument, the bit offset of the operand of that number.
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCFixup.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCSubtargetInfo.h>

#include <cstdio>
#include <iostream>
#include <map>
#include <sstream>
#include <string>

namespace llvm {
namespace Wren {

// A register's number here is 1 more than its encoding, since 0 means none.
enum { ZERO = 1, SP = 15, LR = 16 };

// Defines the opcodes, and kOpcodeByName.
#include "WrenOpcodes.inc"

}  // namespace Wren

struct WrenMCCodeEmitter : MCCodeEmitter {
  void encodeInstruction(const MCInst& MI, SmallVectorImpl<char>& Bytes,
                         SmallVectorImpl<MCFixup>& Fixups,
                         const MCSubtargetInfo& STI) const override {
    const uint64_t Word = getBinaryCodeForInstr(MI, Fixups, STI);
    for (int I = 0; I < 4; ++I) Bytes.push_back(static_cast<char>(Word >> 8 * I));
  }
  uint64_t getMachineOpValue(const MCInst&, const MCOperand& Op, SmallVectorImpl<MCFixup>&,
                             const MCSubtargetInfo&) const {
    return Op.isReg() ? Op.getReg() - 1 : Op.getImm();
  }
  uint64_t encodeDistance(const MCInst& MI, unsigned OpNo, SmallVectorImpl<MCFixup>&,
                          const MCSubtargetInfo&) const {
    return MI.getOperand(OpNo).getImm() / 4;
  }
  uint64_t getBinaryCodeForInstr(const MCInst&, SmallVectorImpl<MCFixup>&,
                                 const MCSubtargetInfo&) const;
  uint32_t getOperandBitOffset(const MCInst&, unsigned, const MCSubtargetInfo&) const;
};

#define GET_OPERAND_BIT_OFFSET
#include "WrenGenMCCodeEmitter.inc"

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

static MCInst parse(const std::string& Line) {
  std::istringstream Words(Line);
  std::string Word;
  Words >> Word;
  MCInst Inst;
  Inst.setOpcode(Wren::kOpcodeByName.at(Word));
  while (Words >> Word) {
    Inst.addOperand(Word[0] == 'r' ? MCOperand::createReg(std::stoi(Word.substr(1)) + 1)
                                   : MCOperand::createImm(std::stoll(Word, nullptr, 0)));
  }
  return Inst;
}

}  // namespace llvm

int main(int argc, char** argv) {
  using namespace llvm;
  const MCSubtargetInfo STI(Triple(), "", "", "", {}, {}, {}, nullptr, nullptr, nullptr, nullptr,
                            nullptr, nullptr);
  const WrenMCCodeEmitter Emitter;
  for (std::string Line; std::getline(std::cin, Line);) {
    MCInst Inst = parse(Line);
    if (MCInst Real; WrenAsmPrinter().lowerPseudoInstExpansion(&Inst, Real)) Inst = Real;
    SmallVector<char> Bytes;
    SmallVector<MCFixup> Fixups;
    SmallVector<MCInst> Insts;
    if (!WrenAsmPrinter().lowerPseudoInstExpansions(&Inst, Insts)) Insts = {Inst};
    for (const MCInst& Each : Insts) Emitter.encodeInstruction(Each, Bytes, Fixups, STI);
    for (const char Byte : Bytes) std::printf("%02x", static_cast<unsigned char>(Byte));
    if (argc > 1) std::printf(" %u", Emitter.getOperandBitOffset(Inst, std::stoi(argv[1]), STI));
    std::printf("\n");
  }
}
