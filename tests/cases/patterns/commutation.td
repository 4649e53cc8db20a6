// The operands of a commutative node are also matched the other way round.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "../dag_isel/inputs/machine.td"

def ONE : Unary;
def TWO : Binary;
def OTHER : Binary;
def swap : Node<"SWAP", 1, 2, [SDNPCommutative], [SDTCisVT<0, i32>, SDTCisVT<1, i32>, SDTCisVT<2, i32>]>;

def : Pat<(swap (abs Word:$a), Word:$b), (TWO $a, $b)>;
// No variant: it would match the same, put a constant first, or move a fixed register.
def : Pat<(swap Word:$a, Word:$b), (TWO $a, $b)>;
def : Pat<(swap Word:$a, 7), (ONE $a)>;
def : Pat<(swap ACC, (bswap Word:$a)), (ONE $a)>;
// No variant either, since each is written.
def : Pat<(swap (freeze Word:$a), Word:$b), (TWO $a, $b)>;
def : Pat<(swap Word:$b, (freeze Word:$a)), (OTHER $a, $b)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_CheckOpcode, TARGET_VAL(FinchISD::SWAP),
// out: /*3*/ OPC_Scope,
// out: /*4*/ 9, // else 14
// out: /*5*/  OPC_RecordChild0, // #0
// out: /*6*/  OPC_CheckChild1Integer, 7,
// out: /*8*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // commutation.td:14, complexity 8
// out: /*14*/ 14, // else 29
// out: /*15*/  OPC_MoveChild0,
// out: /*16*/  OPC_CheckOpcode, TARGET_VAL(ISD::ABS),
// out: /*19*/  OPC_RecordChild0, // #0
// out: /*20*/  OPC_MoveParent,
// out: /*21*/  OPC_RecordChild1, // #1
// out: /*22*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO), MVT::i32, 2, 0, 1, // commutation.td:11, complexity 6
// out: /*29*/ 15, // else 45
// out: /*30*/  OPC_RecordChild0, // #0
// out: /*31*/  OPC_MoveChild1,
// out: /*32*/  OPC_CheckOpcode, TARGET_VAL(ISD::BSWAP),
// out: /*35*/  OPC_RecordChild0, // #1
// out: /*36*/  OPC_MoveParent,
// out: /*37*/  OPC_EmitCopyToReg0, Finch::ACC,
// out: /*39*/  OPC_MorphNodeTo1GlueInput, TARGET_VAL(Finch::ONE), MVT::i32, 1, 1, // commutation.td:15, complexity 6
// out: /*45*/ 14, // else 60
// out: /*46*/  OPC_MoveChild0,
// out: /*47*/  OPC_CheckOpcode, TARGET_VAL(ISD::FREEZE),
// out: /*50*/  OPC_RecordChild0, // #0
// out: /*51*/  OPC_MoveParent,
// out: /*52*/  OPC_RecordChild1, // #1
// out: /*53*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO), MVT::i32, 2, 0, 1, // commutation.td:17, complexity 6
// out: /*60*/ 40, // else 101
// out: /*61*/  OPC_RecordChild0, // #0
// out: /*62*/  OPC_Scope,
// out: /*63*/  27, // else 91
// out: /*64*/   OPC_MoveChild1,
// out: /*65*/   OPC_SwitchOpcode,
// out: /*66*/   9, TARGET_VAL(ISD::FREEZE), // else 78
// out: /*69*/    OPC_RecordChild0, // #1
// out: /*70*/    OPC_MoveParent,
// out: /*71*/    OPC_MorphNodeTo1None, TARGET_VAL(Finch::OTHER), MVT::i32, 2, 1, 0, // commutation.td:18, complexity 6
// out: /*78*/   9, TARGET_VAL(ISD::ABS), // else 90
// out: /*81*/    OPC_RecordChild0, // #1
// out: /*82*/    OPC_MoveParent,
// out: /*83*/    OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO), MVT::i32, 2, 1, 0, // commutation.td:11, complexity 6
// out: /*90*/   0,
// out: /*91*/  8, // else 100
// out: /*92*/   OPC_RecordChild1, // #1
// out: /*93*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO), MVT::i32, 2, 0, 1, // commutation.td:13, complexity 3
// out: /*100*/  0,
// out: /*101*/ 0,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
