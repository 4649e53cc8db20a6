// Types are numbers, a predicate takes a node, and a sibling that is visited is recorded there.
// ARGS: -gen-dag-isel -omit-comments
// SHOW: MatcherTable[]
// SHOW: switch (PredNo)
include "../dag_isel/inputs/machine.td"

def three : Node<"THREE", 1, 3, [], [SDTCisVT<0, i32>]>;
def lonely : PatFrag<(ops node:$a), (abs node:$a)> { let HasOneUse = true; }
def ANY : Op<(outs Word:$d), (ins i8imm:$n, variable_ops)>;

def : Pat<(three (lonely i32:$a), (i32 imm:$i), nxv4i32:$c), (ANY 255, $a, imm:$i, $c)>;

// EXPECTED
// out:   static const unsigned char MatcherTable[] = {
// out:  OPC_CheckOpcode, TARGET_VAL(FinchISD::THREE),
// out:  OPC_MoveChild0,
// out:  OPC_CheckOpcode, TARGET_VAL(ISD::ABS),
// out:  OPC_RecordChild0,
// out:  OPC_CheckPredicate0,
// out:  OPC_CheckTypeI32,
// out:  OPC_MoveSibling1,
// out:  OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
// out:  OPC_RecordNode,
// out:  OPC_CheckTypeI32,
// out:  OPC_MoveParent,
// out:  OPC_RecordChild2,
// out:  OPC_CheckChild2Type, 31|128, 1,
// out:  OPC_EmitInteger8, 3,
// out:  OPC_EmitConvertToTarget1,
// out:  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY), 7, 4, 3, 0, 4, 2,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
// out:   switch (PredNo) {
// out:   default: llvm_unreachable("the matcher table has no such PredNo");
// out:   // lonely
// out:   case 0: {
// out:     SDNode *N = Node;
// out:     (void)N;
// out:     if (!SDValue(N, 0).hasOneUse()) return false;
// out:     return true;
