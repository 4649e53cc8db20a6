// What a result can be made of, and nodes with several results.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "inputs/machine.td"

def pair : Node<"PAIR", 2, 1, [], [SDTCisVT<0, i32>, SDTCisVT<2, i32>]>;
def triple : Node<"TRIPLE", 3, 0, [], [SDTCisVT<0, i32>, SDTCisVT<1, i32>, SDTCisVT<2, i32>]>;
def always : OperandWithDefaultOps<i32, (ops (i32 14), (i16 zero_reg))> {
  let MIOperandInfo = (ops i32imm, Status);
}
def carry : OperandWithDefaultOps<i32, (ops (i32 0))>;
def merged : OperandWithDefaultOps<i32, (ops (i32 undef_tied_input))>;

def NUMBERS : Op<(outs Word:$d), (ins i1imm:$a, i8imm:$b, i16imm:$c, i64imm:$e)>;
def GUARDED : Op<(outs Word:$d), (ins always:$when, Word:$a, merged:$old, carry:$c)>;
def TWO : Binary;
def SPLIT : Op<(outs Word:$d, Float:$e), (ins Word:$a)>;
def HALVE : Op<(outs Word:$d, Long:$e), (ins Word:$a)>;
def SWAPPED : Op<(outs Word:$r, Word:$q), (ins Word:$a, Word:$b),
                 [(set Word:$q, Word:$r, (udivrem Word:$a, Word:$b))]>;
def THREE : Op<(outs Word:$a, Word:$b, Word:$c), (ins), [(set Word:$a, Word:$b, Word:$c, (triple))]>;

def : Pat<(i32 undef), (NUMBERS 1, 255, 64, -65)>;
def : Pat<(i32 (ctlz Word:$a)), (GUARDED $a)>;
def : Pat<(i32 (cttz Word:$a)), (TWO (SPLIT $a), ACC)>;
def : Pat<(i32 (bitconvert Float:$a)), (COPY_TO_REGCLASS $a, Word)>;
def : Pat<(i32 (trunc Long:$a)), (EXTRACT_SUBREG $a, low)>;
def : Pat<(i64 (anyext Word:$a)), (REG_SEQUENCE Long, $a, low)>;
def : Pat<(i32 (freeze Word:$a)), (i32 Word:$a)>;
// Only the second result tells these two apart.
def : Pat<(pair Word:$a), (SPLIT $a)>;
def : Pat<(pair Word:$a), (HALVE $a)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_SwitchOpcode,
// out: /*1*/ 5, TARGET_VAL(ISD::FREEZE), // else 9
// out: /*4*/  OPC_RecordChild0, // #0
// out: /*5*/  OPC_CheckTypeI32,
// out: /*6*/  OPC_CompleteMatch, 1, 0, // results.td:29, complexity 3
// out: /*9*/ 15, TARGET_VAL(ISD::UDIVREM), // else 27
// out: /*12*/  OPC_RecordChild0, // #0
// out: /*13*/  OPC_RecordChild1, // #1
// out: /*14*/  OPC_CheckTypeI32,
// out: /*15*/  OPC_EmitNode2None, TARGET_VAL(Finch::SWAPPED), MVT::i32, MVT::i32, 2, 0, 1, // #2 #3
// out: /*23*/  OPC_CompleteMatch, 2, 3, 2, // results.td:19, complexity 3
// out: /*27*/ 9, TARGET_VAL(FinchISD::TRIPLE), // else 39
// out: /*30*/  OPC_MorphNodeTo, TARGET_VAL(Finch::THREE), 0, 3, MVT::i32, MVT::i32, MVT::i32, 0, // results.td:21, complexity 3
// out: /*39*/ 21, TARGET_VAL(ISD::UNDEF), // else 63
// out: /*42*/  OPC_CheckTypeI32,
// out: /*43*/  OPC_EmitInteger, MVT::i1, 127,/*-1*/ // #0
// out: /*46*/  OPC_EmitIntegerI8, 127,/*-1*/ // #1
// out: /*48*/  OPC_EmitIntegerI16, 64|128, 0,/*64*/ // #2
// out: /*51*/  OPC_EmitIntegerI64, 63|128, 127,/*-65*/ // #3
// out: /*54*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::NUMBERS), MVT::i32, 4, 0, 1, 2, 3, // results.td:23, complexity 3
// out: /*63*/ 25, TARGET_VAL(ISD::CTLZ), // else 91
// out: /*66*/  OPC_RecordChild0, // #0
// out: /*67*/  OPC_CheckChild0TypeI32,
// out: /*68*/  OPC_CheckTypeI32,
// out: /*69*/  OPC_EmitIntegerI32, 14, // #1
// out: /*71*/  OPC_EmitRegister, MVT::i16, 0, // #2
// out: /*74*/  OPC_EmitNode1None, TARGET_VAL(TargetOpcode::IMPLICIT_DEF), MVT::i32, 0, // #3
// out: /*79*/  OPC_EmitIntegerI32, 0, // #4
// out: /*81*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::GUARDED), MVT::i32, 5, 1, 2, 0, 3, 4, // results.td:24, complexity 3
// out: /*91*/ 13, TARGET_VAL(ISD::BITCAST), // else 107
// out: /*94*/  OPC_RecordChild0, // #0
// out: /*95*/  OPC_CheckChild0Type, MVT::f32,
// out: /*97*/  OPC_CheckTypeI32,
// out: /*98*/  OPC_EmitIntegerI32, Finch::WordRegClassID, // #1
// out: /*100*/  OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::COPY_TO_REGCLASS), MVT::i32, 2, 0, 1, // results.td:26, complexity 3
// out: /*107*/ 11, TARGET_VAL(ISD::TRUNCATE), // else 121
// out: /*110*/  OPC_RecordChild0, // #0
// out: /*111*/  OPC_CheckTypeI32,
// out: /*112*/  OPC_EmitIntegerI32, Finch::low, // #1
// out: /*114*/  OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::EXTRACT_SUBREG), MVT::i32, 2, 0, 1, // results.td:27, complexity 3
// out: /*121*/ 15, TARGET_VAL(ISD::ANY_EXTEND), // else 139
// out: /*124*/  OPC_RecordChild0, // #0
// out: /*125*/  OPC_CheckChild0TypeI32,
// out: /*126*/  OPC_CheckTypeI64,
// out: /*127*/  OPC_EmitIntegerI32, Finch::LongRegClassID, // #1
// out: /*129*/  OPC_EmitIntegerI32, Finch::low, // #2
// out: /*131*/  OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::REG_SEQUENCE), MVT::i64, 3, 1, 0, 2, // results.td:28, complexity 3
// out: /*139*/ 25, TARGET_VAL(FinchISD::PAIR), // else 167
// out: /*142*/  OPC_RecordChild0, // #0
// out: /*143*/  OPC_Scope,
// out: /*144*/  10, // else 155
// out: /*145*/   OPC_CheckTypeRes, 1, MVT::f32,
// out: /*148*/   OPC_MorphNodeTo2None, TARGET_VAL(Finch::SPLIT), MVT::i32, MVT::f32, 1, 0, // results.td:31, complexity 3
// out: /*155*/  10, // else 166
// out: /*156*/   OPC_CheckTypeRes, 1, MVT::i64,
// out: /*159*/   OPC_MorphNodeTo2None, TARGET_VAL(Finch::HALVE), MVT::i32, MVT::i64, 1, 0, // results.td:32, complexity 3
// out: /*166*/  0,
// out: /*167*/ 19, TARGET_VAL(ISD::CTTZ), // else 189
// out: /*170*/  OPC_RecordChild0, // #0
// out: /*171*/  OPC_CheckChild0TypeI32,
// out: /*172*/  OPC_CheckTypeI32,
// out: /*173*/  OPC_EmitNode2None, TARGET_VAL(Finch::SPLIT), MVT::i32, MVT::f32, 1, 0, // #1 #2
// out: /*180*/  OPC_EmitRegisterI32, Finch::ACC, // #3
// out: /*182*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO), MVT::i32, 2, 1, 3, // results.td:25, complexity 3
// out: /*189*/ 0,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
