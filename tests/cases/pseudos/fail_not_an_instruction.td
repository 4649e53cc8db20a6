// The operator must be an instruction.
// ARGS: -gen-pseudo-lowering
include "../inputs/tiny.td"

def Bad : Pseudo<(ins Reg:$dest, mem:$from), (A0)>;

// EXPECTED
// err: fail_not_an_instruction.td:5:5: error: 'Bad' expands to 'A0', which is no instruction [result-not-an-instruction]
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (A0)>;
// err:     ^
// err: fail_not_an_instruction.td:5:11: note: the result was set here
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (A0)>;
// err:           ^
