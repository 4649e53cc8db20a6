// Reading stops at the record that passes the limit on all patterns.
// ARGS: -gen-dag-isel
// DIFFERS: the reference has no limit.
include "../dag_isel/inputs/machine.td"

def NONE : Op<(outs Word:$d), (ins)>;
def numbers : PatFrags<(ops), !foreach(i, !range(4096), (i32 i))>;
foreach i = 1...9000 in def : Pat<(numbers), (NONE)>;

// EXPECTED
// err: fail_count_limit.td:8:25: error: with alternatives, variants and modes there are over 1048576 patterns [pattern-count-limit]
// err: foreach i = 1...9000 in def : Pat<(numbers), (NONE)>;
// err:                         ^
