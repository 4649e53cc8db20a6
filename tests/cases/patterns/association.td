// Three operands of an associative node are matched in each grouping and order.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "../dag_isel/inputs/machine.td"

def THREE : Op<(outs Word:$d), (ins Word:$a, Word:$b, Word:$c)>;

def : Pat<(add (add Word:$a, (abs Word:$b)), Word:$c), (THREE $a, $b, $c)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_CheckOpcode, TARGET_VAL(ISD::ADD),
// out: /*3*/ OPC_Scope,
// out: /*4*/ 62, // else 67
// out: /*5*/  OPC_MoveChild0,
// out: /*6*/  OPC_CheckOpcode, TARGET_VAL(ISD::ADD),
// out: /*9*/  OPC_Scope,
// out: /*10*/  18, // else 29
// out: /*11*/   OPC_RecordChild0, // #0
// out: /*12*/   OPC_MoveChild1,
// out: /*13*/   OPC_CheckOpcode, TARGET_VAL(ISD::ABS),
// out: /*16*/   OPC_RecordChild0, // #1
// out: /*17*/   OPC_MoveParent,
// out: /*18*/   OPC_MoveParent,
// out: /*19*/   OPC_RecordChild1, // #2
// out: /*20*/   OPC_CheckTypeI32,
// out: /*21*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::THREE), MVT::i32, 3, 0, 1, 2, // association.td:8, complexity 9
// out: /*29*/  18, // else 48
// out: /*30*/   OPC_MoveChild0,
// out: /*31*/   OPC_CheckOpcode, TARGET_VAL(ISD::ABS),
// out: /*34*/   OPC_RecordChild0, // #0
// out: /*35*/   OPC_MoveParent,
// out: /*36*/   OPC_RecordChild1, // #1
// out: /*37*/   OPC_MoveParent,
// out: /*38*/   OPC_RecordChild1, // #2
// out: /*39*/   OPC_CheckTypeI32,
// out: /*40*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::THREE), MVT::i32, 3, 1, 0, 2, // association.td:8, complexity 9
// out: /*48*/  17, // else 66
// out: /*49*/   OPC_RecordChild0, // #0
// out: /*50*/   OPC_RecordChild1, // #1
// out: /*51*/   OPC_MoveSibling1,
// out: /*52*/   OPC_CheckOpcode, TARGET_VAL(ISD::ABS),
// out: /*55*/   OPC_RecordChild0, // #2
// out: /*56*/   OPC_MoveParent,
// out: /*57*/   OPC_CheckTypeI32,
// out: /*58*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::THREE), MVT::i32, 3, 0, 2, 1, // association.td:8, complexity 9
// out: /*66*/  0,
// out: /*67*/ 43, // else 111
// out: /*68*/  OPC_RecordChild0, // #0
// out: /*69*/  OPC_MoveChild1,
// out: /*70*/  OPC_CheckOpcode, TARGET_VAL(ISD::ADD),
// out: /*73*/  OPC_Scope,
// out: /*74*/  17, // else 92
// out: /*75*/   OPC_RecordChild0, // #1
// out: /*76*/   OPC_MoveChild1,
// out: /*77*/   OPC_CheckOpcode, TARGET_VAL(ISD::ABS),
// out: /*80*/   OPC_RecordChild0, // #2
// out: /*81*/   OPC_MoveParent,
// out: /*82*/   OPC_MoveParent,
// out: /*83*/   OPC_CheckTypeI32,
// out: /*84*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::THREE), MVT::i32, 3, 1, 2, 0, // association.td:8, complexity 9
// out: /*92*/  17, // else 110
// out: /*93*/   OPC_MoveChild0,
// out: /*94*/   OPC_CheckOpcode, TARGET_VAL(ISD::ABS),
// out: /*97*/   OPC_RecordChild0, // #1
// out: /*98*/   OPC_MoveParent,
// out: /*99*/   OPC_RecordChild1, // #2
// out: /*100*/   OPC_MoveParent,
// out: /*101*/   OPC_CheckTypeI32,
// out: /*102*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::THREE), MVT::i32, 3, 2, 1, 0, // association.td:8, complexity 9
// out: /*110*/  0,
// out: /*111*/ 21, // else 133
// out: /*112*/  OPC_MoveChild0,
// out: /*113*/  OPC_CheckOpcode, TARGET_VAL(ISD::ABS),
// out: /*116*/  OPC_RecordChild0, // #0
// out: /*117*/  OPC_MoveSibling1,
// out: /*118*/  OPC_CheckOpcode, TARGET_VAL(ISD::ADD),
// out: /*121*/  OPC_RecordChild0, // #1
// out: /*122*/  OPC_RecordChild1, // #2
// out: /*123*/  OPC_MoveParent,
// out: /*124*/  OPC_CheckTypeI32,
// out: /*125*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::THREE), MVT::i32, 3, 1, 0, 2, // association.td:8, complexity 9
// out: /*133*/ 0,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
