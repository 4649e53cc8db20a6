// LLVM gives an instruction's values as its outputs and then its `Defs`.
// ARGS: -gen-dag-isel
// DIFFERS: the reference takes each value from the wrong register.
include "../dag_isel/inputs/machine.td"

let Defs = [ACC] in
def EARLY : Op<(outs Word:$r), (ins Word:$a), [(set ACC, Word:$r, (udivrem Word:$a, Word:$a))]>;
let Defs = [W0, ACC] in
def SECOND : Op<(outs), (ins Word:$a), [(set ACC, (abs Word:$a))]>;

// EXPECTED
// err: fail_set_order.td:7:5: error: in 'EARLY', 'Word:$r' must come before 'ACC', since implicit results are the last [bad-set]
// err: def EARLY : Op<(outs Word:$r), (ins Word:$a), [(set ACC, Word:$r, (udivrem Word:$a, Word:$a))]>;
// err:     ^
// err: fail_set_order.td:9:5: error: in 'SECOND', 'ACC' is set where 'Defs' has 'W0'; give both the same order [bad-set]
// err: def SECOND : Op<(outs), (ins Word:$a), [(set ACC, (abs Word:$a))]>;
// err:     ^
