// Which moves are left out, and the forms for the ninth child and slot and beyond.
// ARGS: -gen-dag-isel -omit-comments
// SHOW: MatcherTable[]
include "inputs/machine.td"

def wide : Node<"WIDE", 1, 11, [], [SDTCisVT<0, i32>]>;
def four : Node<"FOUR", 1, 4, [], [SDTCisVT<0, i32>]>;
def ANY : Op<(outs Word:$d), (ins variable_ops)>;

def : Pat<(wide i32:$a, i32:$b, i32:$c, i32:$d, i32:$a, (i32 5), i32:$e, i32:$f, i32:$g, i32:$h,
                (i32 imm:$i)),
          (ANY $a, $b, $c, $d, $e, $f, $g, $h, imm:$i)>;
// After a child that must be visited, its siblings are looked at from the parent if they can be.
def : Pat<(four (abs i32:$a), f32:$b, (abs i32:$c), (i32 7)), (ANY $a, $b, $c)>;
def : Pat<(four (bswap i32:$a), i32:$a, (abs i32:$c), (i32 imm:$i)), (ANY $a, $c, imm:$i)>;
def : Pat<(four (i32 undef), (abs i32:$a), SETEQ, (i32 srcvalue)), (ANY $a)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out:  OPC_SwitchOpcode,
// out:  80, TARGET_VAL(FinchISD::FOUR),
// out:  OPC_MoveChild0,
// out:  OPC_SwitchOpcode,
// out:  24, TARGET_VAL(ISD::ABS),
// out:  OPC_RecordChild0,
// out:  OPC_CheckTypeI32,
// out:  OPC_MoveParent,
// out:  OPC_RecordChild1,
// out:  OPC_CheckChild1Type, MVT::f32,
// out:  OPC_MoveChild2,
// out:  OPC_CheckOpcode, TARGET_VAL(ISD::ABS),
// out:  OPC_RecordChild0,
// out:  OPC_CheckTypeI32,
// out:  OPC_MoveParent,
// out:  OPC_CheckChild3Integer, 7,
// out:  OPC_CheckChild3TypeI32,
// out:  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY), MVT::i32, 3, 0, 1, 2,
// out:  27, TARGET_VAL(ISD::BSWAP),
// out:  OPC_RecordChild0,
// out:  OPC_CheckTypeI32,
// out:  OPC_MoveParent,
// out:  OPC_CheckChild1Same, 0,
// out:  OPC_MoveChild2,
// out:  OPC_CheckOpcode, TARGET_VAL(ISD::ABS),
// out:  OPC_RecordChild0,
// out:  OPC_CheckTypeI32,
// out:  OPC_MoveSibling3,
// out:  OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
// out:  OPC_RecordNode,
// out:  OPC_CheckTypeI32,
// out:  OPC_MoveParent,
// out:  OPC_EmitConvertToTarget2,
// out:  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY), MVT::i32, 3, 0, 1, 3,
// out:  17, TARGET_VAL(ISD::UNDEF),
// out:  OPC_CheckTypeI32,
// out:  OPC_MoveSibling1,
// out:  OPC_CheckOpcode, TARGET_VAL(ISD::ABS),
// out:  OPC_RecordChild0,
// out:  OPC_CheckTypeI32,
// out:  OPC_MoveParent,
// out:  OPC_CheckChild2CondCode, ISD::SETEQ,
// out:  OPC_CheckChild3TypeI32,
// out:  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY), MVT::i32, 1, 0,
// out:  0,
// out:  52, TARGET_VAL(FinchISD::WIDE),
// out:  OPC_RecordChild0,
// out:  OPC_CheckChild0TypeI32,
// out:  OPC_RecordChild1,
// out:  OPC_CheckChild1TypeI32,
// out:  OPC_RecordChild2,
// out:  OPC_CheckChild2TypeI32,
// out:  OPC_RecordChild3,
// out:  OPC_CheckChild3TypeI32,
// out:  OPC_MoveChild4,
// out:  OPC_CheckSame, 0,
// out:  OPC_MoveSibling5,
// out:  OPC_CheckInteger, 5,
// out:  OPC_CheckTypeI32,
// out:  OPC_MoveParent,
// out:  OPC_RecordChild6,
// out:  OPC_CheckChild6TypeI32,
// out:  OPC_RecordChild7,
// out:  OPC_CheckChild7TypeI32,
// out:  OPC_MoveChild, 8,
// out:  OPC_RecordNode,
// out:  OPC_CheckTypeI32,
// out:  OPC_MoveSibling, 9,
// out:  OPC_RecordNode,
// out:  OPC_CheckTypeI32,
// out:  OPC_MoveSibling, 10,
// out:  OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
// out:  OPC_RecordNode,
// out:  OPC_CheckTypeI32,
// out:  OPC_MoveParent,
// out:  OPC_EmitConvertToTarget, 8,
// out:  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY), MVT::i32, 9, 0, 1, 2, 3, 4, 5, 6, 7, 9,
// out:  0,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
