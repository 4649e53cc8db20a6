// A constant of the pointer type keeps its value.
// ARGS: -gen-dag-isel
// DIFFERS: the reference cuts it to a size of no bits, and so writes 0.
// SHOW: MatcherTable[]
include "inputs/machine.td"

def MAKE : Op<(outs Word:$d), (ins unknown:$a)>;
def : Pat<(i32 undef), (MAKE (iPTR 300))>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_CheckOpcode, TARGET_VAL(ISD::UNDEF),
// out: /*3*/ OPC_CheckTypeI32,
// out: /*4*/ OPC_EmitInteger, 11|128, 2,/*MVT::iPTR*/ 44|128, 2,/*300*/ // #0
// out: /*9*/ OPC_MorphNodeTo1None, TARGET_VAL(Finch::MAKE), MVT::i32, 1, 0, // pointer_constant.td:8, complexity 3
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
