// Words of over 64 bits are pooled, with a table of indices for each mode.
// ARGS: -gen-emitter
// SHOW: InstBits[][
// SHOW: FirstSupportedOpcode =
// SHOW: switch (opcode)
include "../inputs/tiny.td"

def Long : InstructionEncoding { bits<65> Inst = 1; }
def Modal : Op<(outs), (ins)> { let EncodingInfos = EncodingByHwMode<[Wide], [Long]>; }
def Plain : Op<(outs), (ins)> { bits<65> Inst = 1; let Inst{64} = 1; }

// EXPECTED
// out:   static const uint64_t InstBits[][2] = {
// out:     {UINT64_C(0), UINT64_C(0)},
// out:     {UINT64_C(1), UINT64_C(1)},
// out:     {UINT64_C(1), UINT64_C(0)},
// out:   };
// out:   static const uint8_t InstBitsIndices[] = {
// out:     0, 1,
// out:   };
// out:   static const uint8_t InstBitsIndices_Wide[] = {
// out:     2, 1,
// out:   };
// out:   static_assert(sizeof(InstBits) / sizeof(InstBits[0]) <=
// out:                 (UINT64_C(1) << (sizeof(InstBitsIndices[0]) * 8)));
// out:   const uint8_t *InstBitsIndicesByHw;
// out:   constexpr unsigned FirstSupportedOpcode = 322;
// out:   const unsigned opcode = MI.getOpcode();
// out:   if (opcode < FirstSupportedOpcode) reportUnsupportedInst(MI);
// out:   unsigned TableIndex = opcode - FirstSupportedOpcode;
// out:   if (Scratch.getBitWidth() != 65) Scratch = Scratch.zext(65);
// out:   unsigned InstBitsIndex = InstBitsIndices[TableIndex];
// out:   Inst = APInt(65, ArrayRef(InstBits[InstBitsIndex]));
// out:   APInt &Value = Inst;
// out:   APInt &op = Scratch;
// out:   switch (opcode) {
// out:     case Tiny::Plain: {
// out:       break;
// out:     }
// out:     case Tiny::Modal: {
// out:       unsigned HwMode = STI.getHwMode(MCSubtargetInfo::HwMode_EncodingInfo);
// out:       switch (HwMode) {
// out:         default: llvm_unreachable("no encoding in this mode"); break;
// out:         case 2: InstBitsIndicesByHw = InstBitsIndices_Wide; break;
// out:       };
// out:       InstBitsIndex = InstBitsIndicesByHw[TableIndex];
// out:       Inst = APInt(65, ArrayRef(InstBits[InstBitsIndex]));
// out:       Value = Inst;
// out:       switch (HwMode) {
// out:         default: llvm_unreachable("no encoding in this mode");
// out:         case 2: {
// out:           break;
// out:         }
// out:       }
// out:       break;
// out:     }
// out:     default: reportUnsupportedInst(MI);
// out:   }
// out:   Inst = Value;
// out: }
