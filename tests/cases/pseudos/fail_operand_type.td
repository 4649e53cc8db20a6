// The written type must be the result's.
// ARGS: -gen-pseudo-lowering
include "../inputs/tiny.td"

def Load : Op<(outs Reg:$rd), (ins mem:$address)>;
def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load i32imm:$dest, mem:$from)>;

// EXPECTED
// err: fail_operand_type.td:6:5: error: 'Bad' gives a 'i32imm' for '$rd' of 'Load', which takes a 'Reg' [result-operand-type]
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load i32imm:$dest, mem:$from)>;
// err:     ^
// err: fail_operand_type.td:6:11: note: the result was set here
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load i32imm:$dest, mem:$from)>;
// err:           ^
