// ARGS: -gen-disassembler -I $ROOT/tests/cases/x86_disassembler
// SHOW: x86OperandSets[]
include "../x86_disassembler/inputs/cisc.td"

def TILEPair : RegisterOperand<TILE>;
def LoadPair : X86Inst<0x6e, FromMemory, (ins i32mem:$from), (outs TILEPair:$to)>, Vex;

// EXPECTED
// out: static const struct OperandSpecifier x86OperandSets[][6] = {
// out:   { // 0
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:   },
// out:   { // 1
// out:     {ENCODING_REG, TYPE_TMM_PAIR},
// out:     {ENCODING_RM, TYPE_M},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:   },
// out: };
