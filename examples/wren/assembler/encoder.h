// From an `MCInst` to its bytes, with the output of -gen-emitter.
#pragma once

#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCFixup.h>
#include <llvm/Support/EndianStream.h>

#include "machine.h"

namespace llvm {

struct WrenMCCodeEmitter : MCCodeEmitter {
  using Fixups = SmallVectorImpl<MCFixup>;

  void encodeInstruction(const MCInst& inst, SmallVectorImpl<char>& bytes, Fixups& fixups,
                         const MCSubtargetInfo& subtarget) const override {
    const uint32_t word = getBinaryCodeForInstr(inst, fixups, subtarget);
    support::endian::write(bytes, word, endianness::little);
  }

  // Generated.
  uint64_t getBinaryCodeForInstr(const MCInst&, Fixups&, const MCSubtargetInfo&) const;
  uint32_t getOperandBitOffset(const MCInst&, unsigned, const MCSubtargetInfo&) const;

  // Called by the generated code.
  static uint64_t getMachineOpValue(const MCInst&, const MCOperand& operand, Fixups&,
                                    const MCSubtargetInfo&) {
    return operand.isReg() ? WrenRegEncodingTable[operand.getReg()] : operand.getImm();
  }
  static uint64_t encodeDistance(const MCInst& inst, unsigned index, Fixups&,
                                 const MCSubtargetInfo&) {
    return inst.getOperand(index).getImm() / 4;
  }
};

#define GET_OPERAND_BIT_OFFSET
#include "WrenGenMCCodeEmitter.inc"

}  // namespace llvm
