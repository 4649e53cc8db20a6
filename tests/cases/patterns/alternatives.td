// Each alternative of a fragment is a pattern, and they share the types of their operands.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "../dag_isel/inputs/machine.td"

def ONE : Unary;
def any : Node<"ANY", 1, 1, [], [SDTCisVT<0, i32>]>;
def word : Node<"WORD", 1, 1, [], [SDTCisVT<0, i32>, SDTCisVT<1, i32>]>;
def either : PatFrags<(ops node:$a), [(any node:$a), (word node:$a)]>;
def NOTHING : Op<(outs Word:$d), (ins)>;

// Only the second alternative says that the operand of `any` is i32.
def : Pat<(either undef), (NOTHING)>;
def : Pat<(ctpop (either Word:$a)), (i32 (ONE $a))>;
// This gives no pattern.
def : Pat<(null_frag Word:$a), (ONE $a)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_SwitchOpcode,
// out: /*1*/ 11, TARGET_VAL(FinchISD::ANY), // else 15
// out: /*4*/  OPC_MoveChild0,
// out: /*5*/  OPC_CheckOpcode, TARGET_VAL(ISD::UNDEF),
// out: /*8*/  OPC_CheckTypeI32,
// out: /*9*/  OPC_MoveParent,
// out: /*10*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::NOTHING), MVT::i32, 0, // alternatives.td:13, complexity 6
// out: /*15*/ 10, TARGET_VAL(FinchISD::WORD), // else 28
// out: /*18*/  OPC_MoveChild0,
// out: /*19*/  OPC_CheckOpcode, TARGET_VAL(ISD::UNDEF),
// out: /*22*/  OPC_MoveParent,
// out: /*23*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::NOTHING), MVT::i32, 0, // alternatives.td:13, complexity 6
// out: /*28*/ 28, TARGET_VAL(ISD::CTPOP), // else 59
// out: /*31*/  OPC_MoveChild0,
// out: /*32*/  OPC_SwitchOpcode,
// out: /*33*/  10, TARGET_VAL(FinchISD::ANY), // else 46
// out: /*36*/   OPC_RecordChild0, // #0
// out: /*37*/   OPC_CheckChild0TypeI32,
// out: /*38*/   OPC_MoveParent,
// out: /*39*/   OPC_CheckTypeI32,
// out: /*40*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // alternatives.td:14, complexity 6
// out: /*46*/  9, TARGET_VAL(FinchISD::WORD), // else 58
// out: /*49*/   OPC_RecordChild0, // #0
// out: /*50*/   OPC_MoveParent,
// out: /*51*/   OPC_CheckTypeI32,
// out: /*52*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // alternatives.td:14, complexity 6
// out: /*58*/  0,
// out: /*59*/ 0,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
