// ARGS: -gen-disassembler -specialize-decoders-per-bitwidth -use-fn-table-in-decode-to-mcinst
// SHOW: uint8_t DecoderTable
// SHOW: decodeFnTable[] =
// Each width numbers its decoders from 0.
include "inputs/words.td"

def A : Fixed<1>;
def B : Word16<(ins i32imm:$k)> { bits<8> k; let Inst = {0b00000010, k}; }
def C : Word16 { let Inst = 0x300; }

// EXPECTED
// out: static const uint8_t DecoderTable8[9] = {
// out:   8,                                  // 0: for words of 8 bits
// out:   OPC_CheckField, 0, 8, 1,            // 1: Inst{7-0} must be 0x1
// out:   OPC_Decode, 194, 2, 0,              // 5: A, by decoder 0
// out: };
// out:   static constexpr DecodeFnTy decodeFnTable[] = {
// out:     decodeFn_8bit_0,
// out:   };
// out:   if (Idx >= 1) llvm_unreachable("no decoder has this number");
// out:   return decodeFnTable[Idx](S, insn, MI, Address, Decoder, DecodeComplete);
// out: }
// out: static const uint8_t DecoderTable16[20] = {
// out:   16,                                 //  0: for words of 16 bits
// out:   OPC_SwitchField, 8, 8,              //  1: switch on Inst{15-8}
// out:   2, 4,                               //  4: case 0x2
// out:   OPC_Decode, 195, 2, 0,              //  6:   B, by decoder 0
// out:   3, 0,                               // 10: case 0x3
// out:   OPC_CheckField, 0, 8, 0,            // 12:   Inst{7-0} must be 0x0
// out:   OPC_Decode, 196, 2, 1,              // 16:   C, by decoder 1
// out: };
// out:   static constexpr DecodeFnTy decodeFnTable[] = {
// out:     decodeFn_16bit_0,
// out:     decodeFn_16bit_1,
// out:   };
// out:   if (Idx >= 2) llvm_unreachable("no decoder has this number");
// out:   return decodeFnTable[Idx](S, insn, MI, Address, Decoder, DecodeComplete);
// out: }
