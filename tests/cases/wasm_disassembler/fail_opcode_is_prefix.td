// ARGS: -gen-disassembler
// DIFFERS: the reference decodes nothing that has the prefix.
include "inputs/stack.td"

def Fill : Op<0xfc0b, "fill">;
def Lone : Op<0xfc, "lone">;

// EXPECTED
// err: fail_opcode_is_prefix.td:6:5: error: the opcode of 'Lone' is 0xfc, which is also a prefix [opcode-is-prefix]
// err: def Lone : Op<0xfc, "lone">;
// err:     ^
// err: fail_opcode_is_prefix.td:5:5: note: 'Fill' has that prefix
// err: def Fill : Op<0xfc0b, "fill">;
// err:     ^
