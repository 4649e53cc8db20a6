// The size of an arm counts all five bytes of a coverage step.
// ARGS: -gen-dag-isel -instrument-coverage
// DIFFERS: the reference counts three, so a selector that skips the arm lands inside it.
// SHOW: MatcherTable[]
include "inputs/machine.td"

def ONE : Unary;
def : Pat<(abs Word:$a), (ONE $a)>;
def : Pat<(freeze Word:$a), (i32 Word:$a)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_SwitchOpcode,
// out: /*1*/ 10, TARGET_VAL(ISD::FREEZE), // else 14
// out: /*4*/  OPC_RecordChild0, // #0
// out: /*5*/  OPC_CheckTypeI32,
// out: /*6*/  OPC_Coverage, COVERAGE_IDX_VAL(0), OPC_CompleteMatch, 1, 0, // coverage_skips.td:9, complexity 3
// out: /*14*/ 13, TARGET_VAL(ISD::ABS), // else 30
// out: /*17*/  OPC_RecordChild0, // #0
// out: /*18*/  OPC_CheckTypeI32,
// out: /*19*/  OPC_Coverage, COVERAGE_IDX_VAL(1), OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // coverage_skips.td:8, complexity 3
// out: /*30*/ 0,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
