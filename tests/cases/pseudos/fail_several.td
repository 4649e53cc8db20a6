// Errors in different operands and pseudos come in one run, each with the place of its result.
// ARGS: -gen-pseudo-lowering
include "../inputs/tiny.td"

def Load : Op<(outs Reg:$rd), (ins mem:$address)>;
def P10 : Pseudo<(ins), (Load)>;
def P9 : Pseudo<(ins Reg:$dest), ?> {
  let ResultInst = (Load Reg:$dst, mem:$from);
}

// EXPECTED
// err: fail_several.td:7:5: error: the result of 'P9' uses '$dst', but the pseudo has no such operand; did you mean 'dest'? [result-unknown-operand]
// err: def P9 : Pseudo<(ins Reg:$dest), ?> {
// err:     ^
// err: fail_several.td:8:7: note: the result was set here
// err:   let ResultInst = (Load Reg:$dst, mem:$from);
// err:       ^
// err: fail_several.td:7:5: error: the result of 'P9' uses '$from', but the pseudo has no such operand; its operands are $dest [result-unknown-operand]
// err: def P9 : Pseudo<(ins Reg:$dest), ?> {
// err:     ^
// err: fail_several.td:8:7: note: the result was set here
// err:   let ResultInst = (Load Reg:$dst, mem:$from);
// err:       ^
// err: fail_several.td:6:5: error: 'P10' gives 'Load' the wrong number of operands: 0, where it takes 2 (Reg:$rd, mem:$address) [result-operand-count]
// err: def P10 : Pseudo<(ins), (Load)>;
// err:     ^
// err: fail_several.td:6:11: note: the result was set here
// err: def P10 : Pseudo<(ins), (Load)>;
// err:           ^
