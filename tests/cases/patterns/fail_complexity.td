// ARGS: -gen-dag-isel
// DIFFERS: the reference keeps the low half, and so tries the pattern last.
include "../dag_isel/inputs/machine.td"

def ONE : Unary;
let AddedComplexity = 0x80000000 in def : Pat<(abs Word:$a), (ONE $a)>;

// EXPECTED
// err: fail_complexity.td:6:37: error: a complexity of 2147483648 does not fit in 32 bits [complexity-limit]
// err: let AddedComplexity = 0x80000000 in def : Pat<(abs Word:$a), (ONE $a)>;
// err:                                     ^
