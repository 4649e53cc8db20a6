// From bytes to an `MCInst`, with the output of -gen-disassembler.
#pragma once

#include <llvm/MC/MCDecoder.h>
#include <llvm/MC/MCDecoderOps.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/Support/Debug.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/LEB128.h>

#include <optional>

#include "machine.h"

namespace llvm {

using namespace MCD;
using DecodeStatus = MCDisassembler::DecodeStatus;

inline DecodeStatus add_operand(MCInst& inst, MCOperand operand) {
  inst.addOperand(operand);
  return MCDisassembler::Success;
}

inline DecodeStatus DecodeGPRRegisterClass(MCInst& inst, uint64_t bits, uint64_t, const void*) {
  return add_operand(inst, MCOperand::createReg(wren_register(bits)));
}

template <unsigned Width>
DecodeStatus decodeSigned(MCInst& inst, uint64_t bits, uint64_t, const void*) {
  return add_operand(inst, MCOperand::createImm(SignExtend64<Width>(bits)));
}

template <unsigned Width>
DecodeStatus decodeDistance(MCInst& inst, uint64_t bits, uint64_t, const void*) {
  return add_operand(inst, MCOperand::createImm(SignExtend64<Width>(bits) * 4));
}

#define DEBUG_TYPE "wren-decoder"
#include "WrenGenDisassemblerTables.inc"
#undef DEBUG_TYPE

/// Nothing if the four bytes are no instruction of this processor.
inline std::optional<MCInst> decode_wren(ArrayRef<char> bytes, const MCSubtargetInfo& subtarget) {
  MCInst inst;
  const uint32_t word = support::endian::read32le(bytes.data());
  const DecodeStatus status = decodeInstruction(DecoderTable32, inst, word, 0, nullptr, subtarget);
  return status == MCDisassembler::Success ? std::optional(inst) : std::nullopt;
}

}  // namespace llvm
