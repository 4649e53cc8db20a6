// ARGS: -gen-dag-isel
// DIFFERS: the reference matches the first tree alone, and so stores for any addition.
include "../inputs/tiny.td"

def ADD_AND_STORE : Op<(outs Reg:$d), (ins Reg:$a, Reg:$b)> {
  let Pattern = [(set Reg:$d, (add Reg:$a, Reg:$b)), (store Reg:$a, Reg:$b)];
}

// EXPECTED
// err: fail_several_sources.td:5:5: error: in 'ADD_AND_STORE', a selector can match one tree, and not 2 [several-sources]
// err: def ADD_AND_STORE : Op<(outs Reg:$d), (ins Reg:$a, Reg:$b)> {
// err:     ^
