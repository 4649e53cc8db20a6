// A constant of the pointer type keeps its value.
// ARGS: -gen-dag-isel
// DIFFERS: the reference cuts it to a size of no bits, and so writes 0.
// SHOW: MatcherTable[]
include "inputs/machine.td"

def MAKE : Op<(outs Word:$d), (ins unknown:$a)>;
def : Pat<(i32 undef), (MAKE (iPTR 300))>;
