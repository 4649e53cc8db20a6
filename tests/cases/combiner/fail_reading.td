// ARGS: -gen-global-isel-combiner -combiners=Combiner
include "inputs/machine.td"

def a_defs : GICombineRule<(ins root:$d), (match (COPY $d, $x)), (apply "")>;
def b_kind : GICombineRule<(defs root:$d, i32:$n), (match (COPY $d, $x)), (apply "")>;
def c_roots : GICombineRule<(defs root:$d, root:$e), (match (COPY $d, $x)), (apply "")>;
def d_actions : Rule<(apply ""), (match (COPY $d, $x))>;
def e_combine : Rule<(combine (COPY $d, $x)), (empty_action)>;
def f_empty : Rule<(match)>;
def g_number : Rule<(match 4)>;
def h_node : Rule<(match (add $d, $x, $y))>;
def i_opcodes : Rule<(match (wip_match_opcode):$d)>;
def j_opcodes : Rule<(match (wip_match_opcode G_ADD, add):$d)>;
def k_count : Rule<(match (G_ADD $d, $x))>;
def l_count : Rule<(match (G_BUILD_VECTOR $d))>;
def m_operand : Rule<(match (COPY $d, i32))>;
def n_output : Rule<(match (COPY (i32 0), $x):$d)>;
def o_builtin : Rule<(match (COPY $d, $x)), (apply (GIReplaceReg $d, 0))>;
def GIVanish : GIBuiltinInst;
def p_builtin : Rule<(match (COPY $d, $x)), (apply (GIVanish))>;
def q_size : Rule<!dag(match, !listsplat("return true;", 256), ?)>;
def r_variable : Rule<(match (COPY $d, $x)), (apply [{ use(${}); }])>;
def Combiner : Pass<!listconcat([a_defs, b_kind, c_roots], !instances<Rule>())>;

// EXPECTED
// err: fail_reading.td:4:5: error: in 'a_defs', '(ins root:$d)' must be '(defs root:$name, ...)' [bad-definitions]
// err: def a_defs : GICombineRule<(ins root:$d), (match (COPY $d, $x)), (apply "")>;
// err:     ^
// err: fail_reading.td:5:5: error: in 'b_kind', 'i32' in 'defs' is neither 'root' nor a GIDefMatchData [bad-definitions]
// err: def b_kind : GICombineRule<(defs root:$d, i32:$n), (match (COPY $d, $x)), (apply "")>;
// err:     ^
// err: fail_reading.td:6:5: error: in 'c_roots', 'defs' must name one root, but names 2 [bad-definitions]
// err: def c_roots : GICombineRule<(defs root:$d, root:$e), (match (COPY $d, $x)), (apply "")>;
// err:     ^
// err: fail_reading.td:7:5: error: in 'd_actions', 'defs' must be followed by '(match ...), (apply ...)' or by '(combine ...)' alone [bad-actions]
// err: def d_actions : Rule<(apply ""), (match (COPY $d, $x))>;
// err:     ^
// err: fail_reading.td:8:5: error: in 'e_combine', 'combine' has no C++ code to run [no-patterns]
// err: def e_combine : Rule<(combine (COPY $d, $x)), (empty_action)>;
// err:     ^
// err: fail_reading.td:9:5: error: in 'f_empty', '(match)' needs at least one pattern [no-patterns]
// err: def f_empty : Rule<(match)>;
// err:     ^
// err: fail_reading.td:10:5: error: in 'g_number', '4' is no pattern: write '(OPCODE $a, $b)' or C++ code [bad-pattern]
// err: def g_number : Rule<(match 4)>;
// err:     ^
// err: fail_reading.td:11:5: error: in 'h_node', 'add' cannot head a pattern: it is no instruction, intrinsic, builtin or GICombinePatFrag [bad-pattern]
// err: def h_node : Rule<(match (add $d, $x, $y))>;
// err:     ^
// err: fail_reading.td:12:5: error: in 'i_opcodes', 'wip_match_opcode' lists no opcode [bad-opcode-list]
// err: def i_opcodes : Rule<(match (wip_match_opcode):$d)>;
// err:     ^
// err: fail_reading.td:13:5: error: in 'j_opcodes', 'wip_match_opcode' lists 'add', which is no instruction [bad-opcode-list]
// err: def j_opcodes : Rule<(match (wip_match_opcode G_ADD, add):$d)>;
// err:     ^
// err: fail_reading.td:14:5: error: in 'k_count', 'G_ADD' takes 3 operands, but (G_ADD $d, $x) has 2 [operand-count]
// err: def k_count : Rule<(match (G_ADD $d, $x))>;
// err:     ^
// err: fail_reading.td:15:5: error: in 'l_count', 'G_BUILD_VECTOR' takes at least 2 operands, but (G_BUILD_VECTOR $d) has 1 [operand-count]
// err: def l_count : Rule<(match (G_BUILD_VECTOR $d))>;
// err:     ^
// err: fail_reading.td:16:5: error: in 'm_operand', 'i32' is no operand: write '$x', 'i32:$x', '0' or '(i32 0)' [bad-operand]
// err: def m_operand : Rule<(match (COPY $d, i32))>;
// err:     ^
// err: fail_reading.td:17:5: error: in 'n_output', '(i32 0)' is an output of (COPY (i32 0), $x), so it cannot be an immediate [immediate-output]
// err: def n_output : Rule<(match (COPY (i32 0), $x):$d)>;
// err:     ^
// err: fail_reading.td:18:5: error: in 'o_builtin', operand 1 of (GIReplaceReg $d, 0) must be a name without a value, but is '0' [operand-kind]
// err: def o_builtin : Rule<(match (COPY $d, $x)), (apply (GIReplaceReg $d, 0))>;
// err:     ^
// err: fail_reading.td:19:5: error: 'GIVanish' is no builtin: there are GIReplaceReg and GIEraseRoot [unknown-builtin]
// err: def GIVanish : GIBuiltinInst;
// err:     ^
// err: fail_reading.td:20:5: note: 'p_builtin' uses it
// err: def p_builtin : Rule<(match (COPY $d, $x)), (apply (GIVanish))>;
// err:     ^
// err: fail_reading.td:21:5: error: in 'q_size', 'match' has 256 arguments, and the limit is 255 [pattern-too-large]
// err: def q_size : Rule<!dag(match, !listsplat("return true;", 256), ?)>;
// err:     ^
// err: fail_reading.td:22:5: error: in 'r_variable', '${}' in C++ code needs a name [unknown-variable]
// err: def r_variable : Rule<(match (COPY $d, $x)), (apply [{ use(${}); }])>;
// err:     ^
