// COMMAND: snippets $FILE Ad
include "inputs/chain.td"

def Add : Op<(outs Int:$d), (ins Int:$a, Int:$b)>;

// EXPECTED
// err: tablewright: error: 'Ad' is not an instruction; did you mean 'Add'? [unknown-instruction]
