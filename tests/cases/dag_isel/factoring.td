// Arms share their first steps, and overtake only arms that cannot fit the same node.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "inputs/machine.td"

def any : Node<"ANY", 1, 1>;
def pick : Node<"PICK", 1, 1, [], [SDTCisVT<0, i32>, SDTCisVT<1, i32>]>;
def lonely : PatFrag<(ops node:$a), (any node:$a), "return N->hasOneUse();">;

foreach name = ["A", "B", "C"] in def name : Op<(outs Word:$d), (ins)>;
def WORD : Unary;
def LONG : Unary<Long>;
def FLOAT : Unary<Float>;

// The two arms for 1 come together over the arm for 2, but not over the one for any number.
let AddedComplexity = 40, Predicates = [HasFast] in def : Pat<(pick 1), (A)>;
let AddedComplexity = 30 in def : Pat<(pick 2), (B)>;
let AddedComplexity = 20, Predicates = [HasWide] in def : Pat<(pick 1), (B)>;
let AddedComplexity = 10, Predicates = [HasWide] in def : Pat<(pick imm), (C)>;
def : Pat<(pick 1), (C)>;

// Type checks move ahead of other checks, to make a switch.
def : Pat<(i32 (lonely Word:$a)), (WORD $a)>;
def : Pat<(f32 (any Float:$a)), (FLOAT $a)>;
def : Pat<(i64 (any Long:$a)), (LONG $a)>;
def : Pat<(i32 (any Word:$a)), (WORD (WORD $a))>;
// It would do just what the first of these does, and is dropped.
def : Pat<(i64 (any Long:$a)), (LONG $a)>;

// A pointer may be any integer, so those arms stay in their order, and there is no switch.
def address : Node<"ADDRESS", 1, 0>;
def POINTER : Op<(outs unknown:$d), (ins)>;
let AddedComplexity = 2, Predicates = [HasFast] in def : Pat<(i32 (address)), (A)>;
let AddedComplexity = 1, Predicates = [HasWide] in def : Pat<(iPTR (address)), (POINTER)>;
def : Pat<(i32 (address)), (B)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_SwitchOpcode,
// out: /*1*/ 49, TARGET_VAL(FinchISD::PICK), // else 53
// out: /*4*/  OPC_Scope,
// out: /*5*/  18, // else 24
// out: /*6*/   OPC_CheckChild0Integer, 1,
// out: /*8*/   OPC_Scope,
// out: /*9*/   6, // else 16
// out: /*10*/    OPC_CheckPatternPredicate1, // HasFast
// out: /*11*/    OPC_MorphNodeTo1None, TARGET_VAL(Finch::A), MVT::i32, 0, // factoring.td:16, complexity 48
// out: /*16*/   6, // else 23
// out: /*17*/    OPC_CheckPatternPredicate0, // HasWide
// out: /*18*/    OPC_MorphNodeTo1None, TARGET_VAL(Finch::B), MVT::i32, 0, // factoring.td:18, complexity 28
// out: /*23*/   0,
// out: /*24*/  7, // else 32
// out: /*25*/   OPC_CheckChild0Integer, 2,
// out: /*27*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::B), MVT::i32, 0, // factoring.td:17, complexity 38
// out: /*32*/  11, // else 44
// out: /*33*/   OPC_MoveChild0,
// out: /*34*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
// out: /*37*/   OPC_MoveParent,
// out: /*38*/   OPC_CheckPatternPredicate0, // HasWide
// out: /*39*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::C), MVT::i32, 0, // factoring.td:19, complexity 16
// out: /*44*/  7, // else 52
// out: /*45*/   OPC_CheckChild0Integer, 1,
// out: /*47*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::C), MVT::i32, 0, // factoring.td:20, complexity 8
// out: /*52*/  0,
// out: /*53*/ 28, TARGET_VAL(FinchISD::ADDRESS), // else 84
// out: /*56*/  OPC_Scope,
// out: /*57*/  7, // else 65
// out: /*58*/   OPC_CheckTypeI32,
// out: /*59*/   OPC_CheckPatternPredicate1, // HasFast
// out: /*60*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::A), MVT::i32, 0, // factoring.td:33, complexity 5
// out: /*65*/  10, // else 76
// out: /*66*/   OPC_CheckType, 11|128, 2,/*MVT::iPTR*/
// out: /*69*/   OPC_CheckPatternPredicate0, // HasWide
// out: /*70*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::POINTER), 11|128, 2,/*MVT::iPTR*/ 0, // factoring.td:34, complexity 4
// out: /*76*/  6, // else 83
// out: /*77*/   OPC_CheckTypeI32,
// out: /*78*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::B), MVT::i32, 0, // factoring.td:35, complexity 3
// out: /*83*/  0,
// out: /*84*/ 48, TARGET_VAL(FinchISD::ANY), // else 135
// out: /*87*/  OPC_RecordChild0, // #0
// out: /*88*/  OPC_SwitchType,
// out: /*89*/  24, MVT::i32, // else 115
// out: /*91*/   OPC_CheckChild0TypeI32,
// out: /*92*/   OPC_Scope,
// out: /*93*/   7, // else 101
// out: /*94*/    OPC_CheckPredicate0, // lonely
// out: /*95*/    OPC_MorphNodeTo1None, TARGET_VAL(Finch::WORD), MVT::i32, 1, 0, // factoring.td:23, complexity 4
// out: /*101*/   12, // else 114
// out: /*102*/    OPC_EmitNode1None, TARGET_VAL(Finch::WORD), MVT::i32, 1, 0, // #1
// out: /*108*/    OPC_MorphNodeTo1None, TARGET_VAL(Finch::WORD), MVT::i32, 1, 1, // factoring.td:26, complexity 3
// out: /*114*/   0,
// out: /*115*/  7, MVT::i64, // else 124
// out: /*117*/   OPC_CheckChild0TypeI64,
// out: /*118*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::LONG), MVT::i64, 1, 0, // factoring.td:25, complexity 3
// out: /*124*/  8, MVT::f32, // else 134
// out: /*126*/   OPC_CheckChild0Type, MVT::f32,
// out: /*128*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::FLOAT), MVT::f32, 1, 0, // factoring.td:24, complexity 3
// out: /*134*/  0,
// out: /*135*/ 0,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
