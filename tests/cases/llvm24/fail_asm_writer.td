// A fixed register must suit its operand in every mode.
// ARGS: -gen-asm-writer
// DIFFERS: the reference takes the register on trust.
include "inputs/register_by_mode.td"

def Pop : Op<(outs Low:$d), (ins), "pop $d">;
def : InstAlias<"drop", (Pop Top)>;

// EXPECTED
// err: fail_asm_writer.td:7:1: error: the alias "drop" gives Top for '$d', but that register is not in 'Low' [alias-register-class]
// err: def : InstAlias<"drop", (Pop Top)>;
// err: ^
