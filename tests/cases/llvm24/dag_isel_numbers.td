// 0xffffffff is -1 where a word has 32 bits, and is looked for as that too.
// ARGS: -gen-dag-isel -omit-comments
// SHOW: MatcherTable[]
// DIFFERS: the reference looks only for 0xffffffff, which no constant of 32 bits equals.
include "inputs/native_words.td"

def NOT : Unary<Native>;
def : Pat<(sub (NativeVT 0xffffffff), Native:$a), (NOT $a)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out:  OPC_CheckOpcode, TARGET_VAL(ISD::SUB),
// out:  OPC_Scope,
// out:  16,
// out:  OPC_CheckChild0Integer, 127|128, 127|128, 127|128, 127|128, 15,
// out:  OPC_RecordChild1,
// out:  OPC_CheckTypeByHwMode0,
// out:  OPC_MorphNodeToByHwMode, TARGET_VAL(Finch::NOT), 0, 1, 0, 1, 0,
// out:  13,
// out:  OPC_CheckChild0Integer, 127,
// out:  OPC_CheckChild0TypeI32,
// out:  OPC_RecordChild1,
// out:  OPC_CheckTypeByHwMode0,
// out:  OPC_MorphNodeToByHwMode, TARGET_VAL(Finch::NOT), 0, 1, 0, 1, 0,
// out:  0,
// out:   };
// out:   // The slots that new nodes take as their operands.
// out:   static const uint8_t OperandLists[] = {
// out:     /* 0 */ 0,
// out:   };
