// Patterns are tried by kind of type, then by complexity, cost and size, and then as written.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "inputs/machine.td"

def any : Node<"ANY", 1, 0>;
class Make<RegisterClass kind> : Op<(outs kind:$d), (ins)>;
def VECTOR : Make<Vector>;
def FLOAT : Make<Float>;
def FIRST : Make<Word>;
def SECOND : Make<Word>;
def PREFERRED : Make<Word>;
let CodeSize = 8 in def LARGE : Make<Word>;
let usesCustomInserter = true in def CUSTOM : Make<Word>;
def ONE : Unary;

let AddedComplexity = 9 in {
  def : Pat<(v4i32 (any)), (VECTOR)>;
  def : Pat<(f32 (any)), (FLOAT)>;
}
def : Pat<(i32 (any)), (CUSTOM)>;
def : Pat<(i32 (any)), (ONE (FIRST))>;
def : Pat<(i32 (any)), (LARGE)>;
multiclass Both {
  def : Pat<(i32 (any)), (FIRST)>;
  def : Pat<(i32 (any)), (SECOND)>;
}
defm : Both;
let AddedComplexity = 1 in def : Pat<(i32 (any)), (PREFERRED)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_CheckOpcode, TARGET_VAL(FinchISD::ANY),
// out: /*3*/ OPC_SwitchType,
// out: /*4*/ 44, MVT::i32, // else 50
// out: /*6*/  OPC_Scope,
// out: /*7*/  5, // else 13
// out: /*8*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::PREFERRED), MVT::i32, 0, // order.td:29, complexity 4
// out: /*13*/  5, // else 19
// out: /*14*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::FIRST), MVT::i32, 0, // order.td:25 from order.td:28, complexity 3
// out: /*19*/  5, // else 25
// out: /*20*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::SECOND), MVT::i32, 0, // order.td:26 from order.td:28, complexity 3
// out: /*25*/  5, // else 31
// out: /*26*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::LARGE), MVT::i32, 0, // order.td:23, complexity 3
// out: /*31*/  11, // else 43
// out: /*32*/   OPC_EmitNode1None, TARGET_VAL(Finch::FIRST), MVT::i32, 0, // #0
// out: /*37*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // order.td:22, complexity 3
// out: /*43*/  5, // else 49
// out: /*44*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::CUSTOM), MVT::i32, 0, // order.td:21, complexity 3
// out: /*49*/  0,
// out: /*50*/ 5, MVT::f32, // else 57
// out: /*52*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::FLOAT), MVT::f32, 0, // order.td:19, complexity 12
// out: /*57*/ 5, MVT::v4i32, // else 64
// out: /*59*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::VECTOR), MVT::v4i32, 0, // order.td:18, complexity 12
// out: /*64*/ 0,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
