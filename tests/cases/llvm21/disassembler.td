// Jumps have two bytes, and a test after which nothing is left to try has none.
// ARGS: -gen-disassembler -use-fn-table-in-decode-to-mcinst
// SHOW: uint8_t DecoderTable
// SHOW: decodeFn0(
include "../llvm19/inputs/decoded.td"

// EXPECTED
// out: static const uint8_t DecoderTable8[] = {
// out:   MCD::OPC_ExtractField, 6, 2,        //  0: switch on Inst{7-6}
// out:   MCD::OPC_FilterValue, 0, 22, 0,     //  3: case 0x0
// out:   MCD::OPC_CheckPredicate, 0, 12, 0,  //  7:   predicate 0 must hold
// out:   MCD::OPC_CheckField, 4, 2, 3, 6, 0, // 11:   Inst{5-4} must be 0x3
// out:   MCD::OPC_TryDecode, 169, 2, 0, 0, 0, // 17:   Special, by decoder 0
// out:   MCD::OPC_CheckPredicateOrFail, 1,   // 23:   predicate 1 must hold
// out:   MCD::OPC_TryDecodeOrFail, 167, 2, 0, // 25:   General, by decoder 0
// out:   MCD::OPC_FilterValueOrFail, 3,      // 29: case 0x3
// out:   MCD::OPC_CheckFieldOrFail, 4, 1, 1, // 31:   Inst{4} must be 0x1
// out:   MCD::OPC_SoftFail, 1, 2,            // 35:   bits 0x03 fail softly
// out:   MCD::OPC_Decode, 168, 2, 1,         // 38:   Last, by decoder 1
// out:   MCD::OPC_Fail,                      // 42: nothing matched
// out:   0
// out: };
// out: decodeFn0(DecodeStatus S, InsnType insn, MCInst &MI, uint64_t Address, const MCDisassembler *Decoder, bool &DecodeComplete) {
// out:   using TmpType = std::conditional_t<std::is_integral<InsnType>::value, InsnType, uint64_t>;
// out:   [[maybe_unused]] TmpType tmp;
// out:   tmp = 0x0;
// out:   insertBits(tmp, fieldFromInstruction(insn, 0, 1), 0, 1);
// out:   insertBits(tmp, fieldFromInstruction(insn, 2, 1), 1, 1);
// out:   if (!Check(S, decodePicky(MI, tmp, Address, Decoder))) { DecodeComplete = false; return MCDisassembler::Fail; }
// out:   return S;
// out: }
