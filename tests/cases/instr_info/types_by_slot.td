// The parts of an operand each have a type.
// ARGS: -gen-instr-info
// SHOW: getMemOperandSize
include "inputs/typed.td"

// EXPECTED
// out: LLVM_READONLY static int getMemOperandSize(int OpType) {
// out:   switch (OpType) {
// out:     default: return 0;
// out:     case OpTypes::byteMem:
// out:       return 8;
// out:     case OpTypes::wordMem:
// out:       return 16;
// out:   }
// out: }
