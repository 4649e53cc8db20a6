// All 96 fixed bits are checked, with the 0xa5 at the top.
// ARGS: -gen-disassembler
// SHOW: uint8_t DecoderTable
// DIFFERS: the reference loses the bits of a run past its first 64.
include "llvm/Target/Target.td"
def ToyISA : InstrInfo;
def Toy : Target { let InstructionSet = ToyISA; }
let Namespace = "Toy" in { def A0 : Register<"a0">; def A1 : Register<"a1">; }
def Acc : RegisterClass<"Toy", [i32], 32, (add A0, A1)>;
class Op<dag o, dag i, int bytes> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let AsmString = NAME;
  let Size = bytes;
  let hasSideEffects = 0;
}
def Long : Op<(outs), (ins i32imm:$k), 16> {
  bits<128> Inst;
  bits<128> SoftFail = 0;
  bits<32> k;
  let Inst{127...120} = 0xA5;
  let Inst{119...64} = 0;
  let Inst{63...32} = 0x11;
  let Inst{31...0} = k;
}

// EXPECTED
// out: static const uint8_t DecoderTable128[16] = {
// out:   OPC_CheckField, 96, 32, 128, 128, 128, 168, 10, //  0: Inst{127-96} must be 0xa5000000
// out:   OPC_CheckField, 32, 64, 17,         //  8: Inst{95-32} must be 0x11
// out:   OPC_Decode, 194, 2, 0,              // 12: Long, by decoder 0
// out: };
