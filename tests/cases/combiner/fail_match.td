// ARGS: -gen-global-isel-combiner -combiners=Combiner
include "inputs/machine.td"

def a_outputs : Rule<(match (COPY $d, $x), (G_FREEZE $d, $y))>;
def b_names : Rule<(match (COPY $d, $t):$mi, (G_FREEZE $t, $x):$mi)>;
def c_no_root : Rule<(match (COPY $dst, $x))>;
def d_input_root : Rule<(match (COPY $x, $d))>;
def e_code_root : Rule<(match "return true;":$d)>;
def f_builtin : Rule<(match (COPY $d, $x), (GIEraseRoot))>;
def g_opcodes : Rule<(match (COPY $d, $x), (wip_match_opcode G_ADD))>;
def h_unreachable : Rule<(match (COPY $d, $x), (G_FREEZE $y, $d))>;
def i_shared : Rule<(match (G_FREEZE $t, $x), (G_ADD $d, $t, $t))>;
def j_cycle : Rule<(match (G_FREEZE $t, $d), (COPY $d, $t))>;
def k_immediate : Rule<(match (G_FREEZE $t, $x), (COPY $d, 1:$t))>;
def l_variable : Rule<(match (COPY $d, $value), [{ return isOdd(${valeu}); }])>;
def Combiner : AllRules;

// EXPECTED
// err: fail_match.td:4:5: error: in 'a_outputs', '$d' is an output of (COPY $d, $x) and again of (G_FREEZE $d, $y) [operand-defined-twice]
// err: def a_outputs : Rule<(match (COPY $d, $x), (G_FREEZE $d, $y))>;
// err:     ^
// err: fail_match.td:5:5: error: in 'b_names', (COPY $d, $t):$mi and (G_FREEZE $t, $x):$mi have the same name [pattern-named-twice]
// err: def b_names : Rule<(match (COPY $d, $t):$mi, (G_FREEZE $t, $x):$mi)>;
// err:     ^
// err: fail_match.td:6:5: error: in 'c_no_root', 'match' has no operand or pattern for the root '$d' [bad-root]
// err: def c_no_root : Rule<(match (COPY $dst, $x))>;
// err:     ^
// err: fail_match.td:7:5: error: in 'd_input_root', the root '$d' is only read by 'match'; it must be an output, or a pattern's name [bad-root]
// err: def d_input_root : Rule<(match (COPY $x, $d))>;
// err:     ^
// err: fail_match.td:8:5: error: in 'e_code_root', [{ return true; }]:$d cannot be the root, since it matches no instruction [bad-root]
// err: def e_code_root : Rule<(match "return true;":$d)>;
// err:     ^
// err: fail_match.td:9:5: error: in 'f_builtin', (GIEraseRoot) belongs in 'apply', not in 'match' [misplaced-pattern]
// err: def f_builtin : Rule<(match (COPY $d, $x), (GIEraseRoot))>;
// err:     ^
// err: fail_match.td:10:5: error: in 'g_opcodes', (wip_match_opcode G_ADD) can only be the root, which is (COPY $d, $x) [misplaced-pattern]
// err: def g_opcodes : Rule<(match (COPY $d, $x), (wip_match_opcode G_ADD))>;
// err:     ^
// err: fail_match.td:11:5: error: in 'h_unreachable', (G_FREEZE $y, $d) cannot be reached: neither the root nor what feeds it reads an output of it [unreachable-pattern]
// err: def h_unreachable : Rule<(match (COPY $d, $x), (G_FREEZE $y, $d))>;
// err:     ^
// err: fail_match.td:12:5: error: in 'i_shared', '$t' leads to (G_FREEZE $t, $x) a second time, but the matched instructions must form a tree [shared-pattern]
// err: def i_shared : Rule<(match (G_FREEZE $t, $x), (G_ADD $d, $t, $t))>;
// err:     ^
// err: fail_match.td:13:5: error: in 'j_cycle', '$d' leads to (COPY $d, $t) a second time, but the matched instructions must form a tree [shared-pattern]
// err: def j_cycle : Rule<(match (G_FREEZE $t, $d), (COPY $d, $t))>;
// err:     ^
// err: fail_match.td:14:5: error: in 'k_immediate', '1:$t' is an immediate, so it cannot be an output of (G_FREEZE $t, $x) [immediate-output]
// err: def k_immediate : Rule<(match (G_FREEZE $t, $x), (COPY $d, 1:$t))>;
// err:     ^
// err: fail_match.td:15:5: error: in 'l_variable', C++ code uses '${valeu}', which names nothing there; did you mean 'value'? [unknown-variable]
// err: def l_variable : Rule<(match (COPY $d, $value), [{ return isOdd(${valeu}); }])>;
// err:     ^
