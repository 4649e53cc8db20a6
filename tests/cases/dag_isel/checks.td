// Each check that a pattern can make, at a child and at the node itself.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "inputs/machine.td"

def ONE : Unary;
def LONG : Unary<Long>;
def TWO : Binary;
def ONES : Op<(outs Vector:$d), (ins)>;
def ZERO : Op<(outs Word:$d), (ins)>;

def : Pat<(i32 0), (ZERO)>;
def : Pat<(sub Word:$a, Word:$a), (ZERO)>;
def : Pat<(sub Word:$a, -65), (ONE $a)>;
def : Pat<(and Word:$a, 255), (ONE $a)>;
// One bit is compared as any other number is, and so is one bit in the low half.
def : Pat<(and Word:$a, 256), (ONE $a)>;
def : Pat<(and Long:$a, 0x300000001), (LONG $a)>;
def : Pat<(ctpop (or Word:$a, -2)), (i32 (ONE $a))>;
def : Pat<(sext_inreg Word:$a, i16), (ONE $a)>;
def : Pat<(i32 (setcc Word:$a, Word:$b, SETLT)), (TWO $a, $b)>;
def : Pat<(selectcc Word:$a, Word:$b, Word:$b, Word:$a, SETGT), (TWO $a, $b)>;
def : Pat<(v4i32 immAllOnesV), (ONES)>;
def : Pat<(v4i32 immAllZerosV), (ONES)>;
def : Pat<(nxv4i32 immAllZerosV), (ONES)>;
let Predicates = [HasWide, HasFast] in
def : Pat<(udiv Word:$a, Word:$b), (TWO $a, $b)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_SwitchOpcode,
// out: /*1*/ 22, TARGET_VAL(ISD::CTPOP), // else 26
// out: /*4*/  OPC_MoveChild0,
// out: /*5*/  OPC_CheckOrImm, 126|128, 127|128, 127|128, 127|128, 127|128, 127|128, 127|128, 127|128, 127|128, 1,/*-2*/
// out: /*16*/  OPC_RecordChild0, // #0
// out: /*17*/  OPC_CheckTypeI32,
// out: /*18*/  OPC_MoveParent,
// out: /*19*/  OPC_CheckTypeI32,
// out: /*20*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // checks.td:19, complexity 11
// out: /*26*/ 22, TARGET_VAL(ISD::SUB), // else 51
// out: /*29*/  OPC_RecordChild0, // #0
// out: /*30*/  OPC_CheckTypeI32,
// out: /*31*/  OPC_Scope,
// out: /*32*/  9, // else 42
// out: /*33*/   OPC_CheckChild1Integer, 63|128, 127,/*-65*/
// out: /*36*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // checks.td:14, complexity 8
// out: /*42*/  7, // else 50
// out: /*43*/   OPC_CheckChild1Same, 0,
// out: /*45*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ZERO), MVT::i32, 0, // checks.td:13, complexity 3
// out: /*50*/  0,
// out: /*51*/ 43, TARGET_VAL(ISD::AND), // else 97
// out: /*54*/  OPC_Scope,
// out: /*55*/  11, // else 67
// out: /*56*/   OPC_CheckAndImm, 127|128, 1,/*255*/
// out: /*59*/   OPC_RecordChild0, // #0
// out: /*60*/   OPC_CheckTypeI32,
// out: /*61*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // checks.td:15, complexity 8
// out: /*67*/  28, // else 96
// out: /*68*/   OPC_RecordChild0, // #0
// out: /*69*/   OPC_SwitchType,
// out: /*70*/   9, MVT::i32, // else 81
// out: /*72*/    OPC_CheckChild1Integer, 0|128, 2,/*256*/
// out: /*75*/    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // checks.td:17, complexity 8
// out: /*81*/   12, MVT::i64, // else 95
// out: /*83*/    OPC_CheckChild1Integer, 1|128, 0|128, 0|128, 0|128, 48,/*12884901889*/
// out: /*89*/    OPC_MorphNodeTo1None, TARGET_VAL(Finch::LONG), MVT::i64, 1, 0, // checks.td:18, complexity 8
// out: /*95*/   0,
// out: /*96*/  0,
// out: /*97*/ 8, TARGET_VAL(ISD::Constant), // else 108
// out: /*100*/  OPC_CheckInteger, 0,
// out: /*102*/  OPC_CheckTypeI32,
// out: /*103*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ZERO), MVT::i32, 0, // checks.td:12, complexity 5
// out: /*108*/ 12, TARGET_VAL(ISD::SIGN_EXTEND_INREG), // else 123
// out: /*111*/  OPC_RecordChild0, // #0
// out: /*112*/  OPC_MoveChild1,
// out: /*113*/  OPC_CheckValueType, MVT::i16,
// out: /*115*/  OPC_MoveParent,
// out: /*116*/  OPC_CheckTypeI32,
// out: /*117*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // checks.td:20, complexity 3
// out: /*123*/ 13, TARGET_VAL(ISD::SETCC), // else 139
// out: /*126*/  OPC_RecordChild0, // #0
// out: /*127*/  OPC_CheckChild0TypeI32,
// out: /*128*/  OPC_RecordChild1, // #1
// out: /*129*/  OPC_CheckChild2CondCode, ISD::SETLT,
// out: /*131*/  OPC_CheckTypeI32,
// out: /*132*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO), MVT::i32, 2, 0, 1, // checks.td:21, complexity 3
// out: /*139*/ 19, TARGET_VAL(ISD::SELECT_CC), // else 161
// out: /*142*/  OPC_RecordChild0, // #0
// out: /*143*/  OPC_CheckChild0TypeI32,
// out: /*144*/  OPC_RecordChild1, // #1
// out: /*145*/  OPC_CheckChild2Same, 1,
// out: /*147*/  OPC_CheckChild3Same, 0,
// out: /*149*/  OPC_MoveChild4,
// out: /*150*/  OPC_CheckCondCode, ISD::SETGT,
// out: /*152*/  OPC_MoveParent,
// out: /*153*/  OPC_CheckTypeI32,
// out: /*154*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO), MVT::i32, 2, 0, 1, // checks.td:22, complexity 3
// out: /*161*/ 11, TARGET_VAL(ISD::UDIV), // else 175
// out: /*164*/  OPC_RecordChild0, // #0
// out: /*165*/  OPC_RecordChild1, // #1
// out: /*166*/  OPC_CheckTypeI32,
// out: /*167*/  OPC_CheckPatternPredicate0, // HasFast, HasWide
// out: /*168*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO), MVT::i32, 2, 0, 1, // checks.td:27, complexity 3
// out: /*175*/ 18, TARGET_VAL(ISD::BUILD_VECTOR), // else 196
// out: /*178*/  OPC_CheckType, MVT::v4i32,
// out: /*180*/  OPC_Scope,
// out: /*181*/  6, // else 188
// out: /*182*/   OPC_CheckImmAllOnesV,
// out: /*183*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONES), MVT::v4i32, 0, // checks.td:23, complexity 3
// out: /*188*/  6, // else 195
// out: /*189*/   OPC_CheckImmAllZerosV,
// out: /*190*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONES), MVT::v4i32, 0, // checks.td:24, complexity 3
// out: /*195*/  0,
// out: /*196*/ 10, TARGET_VAL(ISD::SPLAT_VECTOR), // else 209
// out: /*199*/  OPC_CheckImmAllZerosV,
// out: /*200*/  OPC_CheckType, 53|128, 1,/*MVT::nxv4i32*/
// out: /*203*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONES), 53|128, 1,/*MVT::nxv4i32*/ 0, // checks.td:25, complexity 3
// out: /*209*/ 0,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
