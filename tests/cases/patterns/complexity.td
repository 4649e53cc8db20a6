// A node counts 3, a number 5, a predicate 1 and a complex pattern 3 more for each operand.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "../dag_isel/inputs/machine.td"

def use : Node<"USE", 1, 1, [], [SDTCisVT<0, i32>, SDTCisVT<1, i32>]>;
def small : ImmLeaf<i32, "return isInt<8>(Imm);">;
def base : ComplexPattern<i32, 1, "selectBase">;
def cheap : ComplexPattern<i32, 1, "selectCheap", [], [], 0>;
def ONE : Unary;
def NONE : Op<(outs Word:$d), (ins)>;

def : Pat<(use Word:$a), (ONE $a)>;
def : Pat<(use 1), (NONE)>;
def : Pat<(use imm), (NONE)>;
def : Pat<(use small), (NONE)>;
def : Pat<(use base:$a), (ONE Word:$a)>;
let AddedComplexity = -4 in def : Pat<(use cheap:$a), (ONE Word:$a)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_CheckOpcode, TARGET_VAL(FinchISD::USE),
// out: /*3*/ OPC_Scope,
// out: /*4*/ 9, // else 14
// out: /*5*/  OPC_RecordChild0, // #0
// out: /*6*/  OPC_CheckComplexPat0, 0, // selectBase #1
// out: /*8*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 1, // complexity.td:17, complexity 9
// out: /*14*/ 7, // else 22
// out: /*15*/  OPC_CheckChild0Integer, 1,
// out: /*17*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::NONE), MVT::i32, 0, // complexity.td:14, complexity 8
// out: /*22*/ 21, // else 44
// out: /*23*/  OPC_MoveChild0,
// out: /*24*/  OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
// out: /*27*/  OPC_Scope,
// out: /*28*/  7, // else 36
// out: /*29*/   OPC_CheckPredicate0, // small
// out: /*30*/   OPC_MoveParent,
// out: /*31*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::NONE), MVT::i32, 0, // complexity.td:16, complexity 7
// out: /*36*/  6, // else 43
// out: /*37*/   OPC_MoveParent,
// out: /*38*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::NONE), MVT::i32, 0, // complexity.td:15, complexity 6
// out: /*43*/  0,
// out: /*44*/ 19, // else 64
// out: /*45*/  OPC_RecordChild0, // #0
// out: /*46*/  OPC_Scope,
// out: /*47*/  6, // else 54
// out: /*48*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // complexity.td:13, complexity 3
// out: /*54*/  8, // else 63
// out: /*55*/   OPC_CheckComplexPat1, 0, // selectCheap #1
// out: /*57*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 1, // complexity.td:18, complexity 2
// out: /*63*/  0,
// out: /*64*/ 0,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
