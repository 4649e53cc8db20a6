// For an instruction's flags, fragments are followed but not inlined, and the limit is higher.
// ARGS: -gen-instr-info
// DIFFERS: the reference has no limit.
include "../dag_isel/inputs/machine.td"

def NONE : Op<(outs Word:$d), (ins)>;
def deep0 : PatFrag<(ops), (i32 undef)>;
foreach i = 0...4000 in def deep#!add(i, 1) : PatFrag<(ops), (abs !cast<PatFrag>("deep"#i))>;
def : Pat<(deep4001), (NONE)>;

// EXPECTED
// err: fail_depth_limit.td:8:29: error: with its fragments, a pattern is more than 4000 levels deep at 'deep2002' [pattern-depth-limit]
// err: foreach i = 0...4000 in def deep#!add(i, 1) : PatFrag<(ops), (abs !cast<PatFrag>("deep"#i))>;
// err:                             ^
