// Fragments are inlined with their predicates and transforms, in sources and in results.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "../dag_isel/inputs/machine.td"

def ONE : Unary;
def IMM : WithInteger;
def MIXED : Op<(outs Word:$d), (ins Word:$a, Long:$b)>;
def negated : SDNodeXForm<imm, "return negate(N);">;
def small : ImmLeaf<i32, "return isInt<8>(Imm);", negated>;
def lonely : PatFrag<(ops node:$a), (abs node:$a), "return N->hasOneUse();">;
def very_lonely : PatFrag<(ops node:$a), (lonely node:$a), "return isFar(N);">;
def twice : OutPatFrag<(ops node:$a), (ONE (ONE $a))>;
// The cast around a placeholder does not reach the argument.
def shifted : PatFrag<(ops node:$a, node:$b), (shl node:$a, (i32 node:$b))>;
// No error, since no pattern uses it.
def absurd : PatFrag<(ops node:$a), (i32 (fneg node:$a))>;

def : Pat<(very_lonely Word:$a), (twice $a)>;
def : Pat<(sub Word:$a, small:$b), (IMM $a, small:$b)>;
def : Pat<(shifted Word:$a, Long:$b), (MIXED $a, $b)>;
// A bitconvert that changes nothing is no node.
def : Pat<(ctpop (i32 (bitconvert Word:$a))), (i32 (ONE $a))>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_SwitchOpcode,
// out: /*1*/ 20, TARGET_VAL(ISD::SUB), // else 24
// out: /*4*/  OPC_RecordChild0, // #0
// out: /*5*/  OPC_RecordChild1, // #1
// out: /*6*/  OPC_MoveChild1,
// out: /*7*/  OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
// out: /*10*/  OPC_CheckPredicate0, // small
// out: /*11*/  OPC_MoveParent,
// out: /*12*/  OPC_CheckTypeI32,
// out: /*13*/  OPC_EmitConvertToTarget1, // #2
// out: /*14*/  OPC_EmitNodeXForm, 0, 2, // negated #3
// out: /*17*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::IMM), MVT::i32, 2, 0, 3, // fragments.td:20, complexity 7
// out: /*24*/ 16, TARGET_VAL(ISD::ABS), // else 43
// out: /*27*/  OPC_RecordChild0, // #0
// out: /*28*/  OPC_CheckPredicate1, // lonely
// out: /*29*/  OPC_CheckPredicate2, // very_lonely
// out: /*30*/  OPC_CheckTypeI32,
// out: /*31*/  OPC_EmitNode1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // #1
// out: /*37*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 1, // fragments.td:19, complexity 4
// out: /*43*/ 11, TARGET_VAL(ISD::SHL), // else 57
// out: /*46*/  OPC_RecordChild0, // #0
// out: /*47*/  OPC_RecordChild1, // #1
// out: /*48*/  OPC_CheckChild1TypeI64,
// out: /*49*/  OPC_CheckTypeI32,
// out: /*50*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::MIXED), MVT::i32, 2, 0, 1, // fragments.td:21, complexity 3
// out: /*57*/ 9, TARGET_VAL(ISD::CTPOP), // else 69
// out: /*60*/  OPC_RecordChild0, // #0
// out: /*61*/  OPC_CheckChild0TypeI32,
// out: /*62*/  OPC_CheckTypeI32,
// out: /*63*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // fragments.td:23, complexity 3
// out: /*69*/ 0,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
