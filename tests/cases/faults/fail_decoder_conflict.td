// A field that is encoded twice tells nothing apart. Both places and a sample word are shown.
// ARGS: -gen-disassembler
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
def Join : Op<(outs Acc:$d), (ins Acc:$s), 1> {
  bits<8> Inst; bits<8> SoftFail = 0; bits<1> d; bits<1> s;
  let Inst = {0b001100, d, s};
}
def Twice : Op<(outs Acc:$d), (ins), 1> {
  bits<8> Inst; bits<8> SoftFail = 0; bits<1> d;
  let Inst = {0b001100, d, d};
}

// EXPECTED
// err: fail_decoder_conflict.td:20:5: error: DecoderTable8 cannot tell 'Twice' from 'Join': the word 0x30 matches both [decoder-conflict]
// err: def Twice : Op<(outs Acc:$d), (ins), 1> {
// err:     ^
// err: fail_decoder_conflict.td:16:5: note: 001100.. is 'Join'
// err: def Join : Op<(outs Acc:$d), (ins Acc:$s), 1> {
// err:     ^
// err: fail_decoder_conflict.td:20:5: note: 001100.. is 'Twice'
// err: def Twice : Op<(outs Acc:$d), (ins), 1> {
// err:     ^
// err: note: fix a bit in which they differ, give one another 'DecoderNamespace', or keep it from the decoder with 'isCodeGenOnly' or 'isAsmParserOnly'
