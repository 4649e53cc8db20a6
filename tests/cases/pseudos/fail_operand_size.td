// Both operands must fill as many machine operands.
// ARGS: -gen-pseudo-lowering
include "../inputs/tiny.td"

def Load : Op<(outs Reg:$rd), (ins mem:$address)>;
def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load Reg:$from, mem:$from)>;

// EXPECTED
// err: fail_operand_size.td:6:5: error: '$from' of 'Bad' is a 'mem' and cannot stand for a 'Reg': they fill 2 and 1 machine operands [result-operand-size]
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load Reg:$from, mem:$from)>;
// err:     ^
// err: fail_operand_size.td:6:11: note: the result was set here
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load Reg:$from, mem:$from)>;
// err:           ^
