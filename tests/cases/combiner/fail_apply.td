// ARGS: -gen-global-isel-combiner -combiners=Combiner
include "inputs/machine.td"

defvar copy = (match (COPY $d, $value));
def a_lost : Rule<copy, (apply (COPY $e, $value))>;
def b_unnamed : Rule<(match (G_STORE $x, $p):$d), (apply (G_STORE $p, $x))>;
def c_namesake : Rule<copy, (apply (COPY i32:$t, $value):$d, (COPY $d, $t))>;
def d_opcodes : Rule<copy, (apply (wip_match_opcode G_ADD))>;
def e_mixed : Rule<copy, (apply (COPY $d, $value), "done();")>;
def f_by_opcode : Rule<(match (wip_match_opcode G_ADD):$d), (apply (COPY $d, $x))>;
def g_erase : Rule<(match (G_STORE $x, $p):$d), (apply (GIEraseRoot), (G_STORE $p, $x):$d)>;
def h_erase : Rule<copy, (apply (GIEraseRoot))>;
def i_replace : Rule<copy, (apply (GIReplaceReg $value, $d))>;
def j_unreachable : Rule<copy, (apply (COPY $d, $value), (COPY i32:$t, $value))>;
def k_unknown : Rule<copy, (apply (COPY $d, $valeu))>;
def l_cycle : Rule<copy, (apply (COPY $d, $t), (COPY i32:$t, $u), (COPY i32:$u, $t))>;
def m_input : Rule<copy, (apply (COPY $d, $value), (G_IMPLICIT_DEF $value))>;
def n_named : Rule<copy, (apply (COPY $d, (i32 0):$zero))>;
def o_data : GICombineRule<(defs root:$d, unsigned_matchinfo:$n), copy, (apply (COPY $d, $value))>;
def Combiner : Pass<!listconcat(!instances<Rule>(), [o_data])>;

// EXPECTED
// err: fail_apply.td:5:5: error: in 'a_lost', the root (COPY $d, $value) is erased, so 'apply' must define its output '$d' anew [root-not-replaced]
// err: def a_lost : Rule<copy, (apply (COPY $e, $value))>;
// err:     ^
// err: fail_apply.td:6:5: error: in 'b_unnamed', the root (G_STORE $x, $p):$d has no outputs, so 'apply' must name its replacement ':$d' [root-not-replaced]
// err: def b_unnamed : Rule<(match (G_STORE $x, $p):$d), (apply (G_STORE $p, $x))>;
// err:     ^
// err: fail_apply.td:7:5: error: in 'c_namesake', (COPY i32:$t, $value):$d has the name of the root, but defines none of the outputs of (COPY $d, $value) [root-not-replaced]
// err: def c_namesake : Rule<copy, (apply (COPY i32:$t, $value):$d, (COPY $d, $t))>;
// err:     ^
// err: fail_apply.td:8:5: error: in 'd_opcodes', (wip_match_opcode G_ADD) belongs in 'match', not in 'apply' [misplaced-pattern]
// err: def d_opcodes : Rule<copy, (apply (wip_match_opcode G_ADD))>;
// err:     ^
// err: fail_apply.td:9:5: error: in 'e_mixed', 'apply' must be all C++ code or have none, but has (COPY $d, $value) and [{ done(); }] [mixed-apply]
// err: def e_mixed : Rule<copy, (apply (COPY $d, $value), "done();")>;
// err:     ^
// err: fail_apply.td:10:5: error: in 'f_by_opcode', 'wip_match_opcode' names no operands, so 'apply' must be C++ code and not (COPY $d, $x) [mixed-apply]
// err: def f_by_opcode : Rule<(match (wip_match_opcode G_ADD):$d), (apply (COPY $d, $x))>;
// err:     ^
// err: fail_apply.td:11:5: error: in 'g_erase', GIEraseRoot must be alone in 'apply' [bad-builtin]
// err: def g_erase : Rule<(match (G_STORE $x, $p):$d), (apply (GIEraseRoot), (G_STORE $p, $x):$d)>;
// err:     ^
// err: fail_apply.td:12:5: error: in 'h_erase', GIEraseRoot can erase only an instruction without outputs, which (COPY $d, $value) is not [bad-builtin]
// err: def h_erase : Rule<copy, (apply (GIEraseRoot))>;
// err:     ^
// err: fail_apply.td:13:5: error: in 'i_replace', GIReplaceReg can replace only an output of the root (COPY $d, $value), which '$value' is not [bad-builtin]
// err: def i_replace : Rule<copy, (apply (GIReplaceReg $value, $d))>;
// err:     ^
// err: fail_apply.td:14:5: error: in 'j_unreachable', (COPY i32:$t, $value) would never be built: it neither replaces the root nor feeds what does [unreachable-pattern]
// err: def j_unreachable : Rule<copy, (apply (COPY $d, $value), (COPY i32:$t, $value))>;
// err:     ^
// err: fail_apply.td:15:5: error: in 'k_unknown', (COPY $d, $valeu) reads '$valeu', which is neither matched nor defined; did you mean 'value'? [unknown-operand]
// err: def k_unknown : Rule<copy, (apply (COPY $d, $valeu))>;
// err:     ^
// err: fail_apply.td:16:5: error: in 'l_cycle', (COPY i32:$u, i32:$t) reads '$t', which depends on its own result [unknown-operand]
// err: def l_cycle : Rule<copy, (apply (COPY $d, $t), (COPY i32:$t, $u), (COPY i32:$u, $t))>;
// err:     ^
// err: fail_apply.td:17:5: error: in 'm_input', (G_IMPLICIT_DEF $value) defines '$value', but of the matched operands only the root's outputs can be defined anew [matched-operand-defined]
// err: def m_input : Rule<copy, (apply (COPY $d, $value), (G_IMPLICIT_DEF $value))>;
// err:     ^
// err: fail_apply.td:18:5: error: in 'n_named', only 'match' can name an immediate, as (COPY $d, (i32 0):$zero) does with '$zero' [named-immediate]
// err: def n_named : Rule<copy, (apply (COPY $d, (i32 0):$zero))>;
// err:     ^
// err: fail_apply.td:19:5: error: in 'o_data', '$n' is a GIDefMatchData, so 'apply' must be C++ code [mixed-apply]
// err: def o_data : GICombineRule<(defs root:$d, unsigned_matchinfo:$n), copy, (apply (COPY $d, $value))>;
// err:     ^
