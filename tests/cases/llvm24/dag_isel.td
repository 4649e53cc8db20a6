// One pattern serves all modes, and the operands of nodes are in an array of their own.
// ARGS: -gen-dag-isel -omit-comments
// SHOW: MatcherTable[]
// SHOW: switch (Index)
include "inputs/native_words.td"

def WideOnly : ValueTypeByHwMode<[Wide], [i64]>;
def any : Node<"ANY", 1, 1>;
def IMM : Op<(outs Native:$d), (ins Native:$a, native_imm:$b)>;
def SPLIT : Op<(outs Native:$d, Float:$e), (ins Native:$a, Native:$b)>;
def TWO : Binary;

def : Pat<(any Native:$a), (IMM $a, 255)>;
def : Pat<(WideOnly (any (f32 undef))), (SPLIT (NativeVT zero_reg), (NativeVT zero_reg))>;
def : Pat<(any Word:$a), (TWO zero_reg, $a)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out:  OPC_CheckOpcode, TARGET_VAL(FinchISD::ANY),
// out:  OPC_Scope,
// out:  24,
// out:  OPC_MoveChild0,
// out:  OPC_CheckOpcode, TARGET_VAL(ISD::UNDEF),
// out:  OPC_CheckType, MVT::f32,
// out:  OPC_MoveParent,
// out:  OPC_CheckTypeByHwMode, 1,
// out:  OPC_EmitRegisterByHwMode, 0, MCRegister::NoRegister,
// out:  OPC_EmitRegisterByHwMode, 0, MCRegister::NoRegister,
// out:  OPC_MorphNodeToByHwMode, TARGET_VAL(Finch::SPLIT), 0, 2, 1, 2, 2, 2,
// out:  28,
// out:  OPC_RecordChild0,
// out:  OPC_Scope,
// out:  13,
// out:  OPC_CheckChild0TypeByHwMode0,
// out:  OPC_CheckTypeByHwMode0,
// out:  OPC_EmitIntegerByHwMode0, 127|128, 1,
// out:  OPC_MorphNodeToByHwMode, TARGET_VAL(Finch::IMM), 0, 1, 0, 2, 2,
// out:  10,
// out:  OPC_CheckChild0TypeI32,
// out:  OPC_CheckTypeI32,
// out:  OPC_EmitRegisterI32, MCRegister::NoRegister,
// out:  OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO), MVT::i32, 2, 0,
// out:  0,
// out:  0,
// out:   };
// out:   // The slots that new nodes take as their operands.
// out:   static const uint8_t OperandLists[] = {
// out:     /* 0 */ 1, 0,
// out:     /* 2 */ 0, 1,
// out:   };
// out:   switch (Index) {
// out:   default: llvm_unreachable("the matcher table has no such Index");
// out:   case 0:
// out:     switch (HwMode) {
// out:     default: return MVT::i32;
// out:     case 1: return MVT::i64;
// out:     }
// out:     break;
// out:   case 2:
// out:     return MVT::f32;
// out:   case 1:
// out:     switch (HwMode) {
// out:     default: return MVT();
// out:     case 1: return MVT::i64;
// out:     }
// out:     break;
// out:   }
// out: }
// out: #endif
