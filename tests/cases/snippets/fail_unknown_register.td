// COMMAND: snippets $FILE --forbid R0,FLAG
include "inputs/chain.td"

def Add : Op<(outs Int:$d), (ins Int:$a, Int:$b)>;

// EXPECTED
// err: tablewright: error: --forbid names 'FLAG', which is no register; did you mean 'FLAGS'? [unknown-register]
