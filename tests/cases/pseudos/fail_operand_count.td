// Every operand of the result needs a value.
// ARGS: -gen-pseudo-lowering
include "../inputs/tiny.td"

def Load : Op<(outs Reg:$rd), (ins mem:$address)>;
def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load Reg:$dest)>;

// EXPECTED
// err: fail_operand_count.td:6:5: error: 'Bad' gives 'Load' the wrong number of operands: 1, where it takes 2 (Reg:$rd, mem:$address) [result-operand-count]
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load Reg:$dest)>;
// err:     ^
// err: fail_operand_count.td:6:11: note: the result was set here
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load Reg:$dest)>;
// err:           ^
