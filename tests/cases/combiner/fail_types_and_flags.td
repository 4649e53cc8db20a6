// ARGS: -gen-global-isel-combiner -combiners=Combiner
include "inputs/machine.td"

def a_type : Rule<(match (COPY $d, HasMul:$x))>;
def b_dollar : Rule<(match (COPY $d, $x)), (apply (COPY $d, (GITypeOf<"x"> 0)))>;
def c_bounds : Rule<(match (G_BUILD_VECTOR $d, GIVariadic<2, 2>:$x))>;
def d_conflict : Rule<(match (COPY $d, i32:$x)), (apply (G_FREEZE $d, i64:$x))>;
def e_matched : Rule<(match (COPY $d, GITypeOf<"$d">:$x))>;
def f_source : Rule<(match (COPY $d, $value)), (apply (COPY $d, (GITypeOf<"$valeu"> 0)))>;
def g_pack_first : Rule<(match (G_BUILD_VECTOR $d, GIVariadic<>:$x, $y))>;
def h_pack_output : Rule<(match (G_UNMERGE_VALUES GIVariadic<>:$d, $x))>;
def i_pack_fixed : Rule<(match (COPY $d, GIVariadic<>:$x))>;
def j_pack_twice : Rule<(match (G_BUILD_VECTOR $t, GIVariadic<>:$x), (G_MERGE_VALUES $d, $t, $x))>;
def k_pack_type : Rule<(match (G_BUILD_VECTOR $d, GIVariadic<>:$x)),
                       (apply (COPY $d, (GITypeOf<"$x"> 0)))>;
def l_no_llt : Rule<(match (COPY $d, iPTR:$x))>;
def m_register : Rule<(match (COPY $d, $x)), (apply (G_TRUNC $t, $x), (G_ZEXT $d, $t))>;
def n_constant : Rule<(match (COPY $d, $x)), (apply (G_CONSTANT $d, 0))>;
def o_flag : Rule<(match (COPY $d, $x, (MIFlags i32)))>;
def p_flags_twice : Rule<(match (COPY $d, $x, (MIFlags FmNsz), (MIFlags FmAfn)))>;
def q_flags_builtin : Rule<(match (COPY $d, $x)), (apply (GIReplaceReg $d, $x, (MIFlags FmNsz)))>;
def r_flags_matched : Rule<(match (COPY $d, $x, (MIFlags $other)))>;
def s_flags_source : Rule<(match (COPY $d, $x)), (apply (G_FREEZE $d, $x, (MIFlags $x)))>;
def Combiner : AllRules;

// EXPECTED
// err: fail_types_and_flags.td:4:5: error: in 'a_type', 'HasMul' is no type for an operand: use a ValueType, GITypeOf or GIVariadic [bad-operand-type]
// err: def a_type : Rule<(match (COPY $d, HasMul:$x))>;
// err:     ^
// err: fail_types_and_flags.td:5:5: error: in 'b_dollar', GITypeOf<"x"> needs a '$', as in GITypeOf<"$x"> [bad-operand-type]
// err: def b_dollar : Rule<(match (COPY $d, $x)), (apply (COPY $d, (GITypeOf<"x"> 0)))>;
// err:     ^
// err: fail_types_and_flags.td:6:5: error: in 'c_bounds', GIVariadic<2, 2> has bad bounds: the first must be at least 1, and the second 0 or greater than the first, within 31 bits [bad-operand-type]
// err: def c_bounds : Rule<(match (G_BUILD_VECTOR $d, GIVariadic<2, 2>:$x))>;
// err:     ^
// err: fail_types_and_flags.td:7:5: error: in 'd_conflict', '$x' is i32 in (COPY $d, i32:$x), but i64 in (G_FREEZE $d, i64:$x) [conflicting-types]
// err: def d_conflict : Rule<(match (COPY $d, i32:$x)), (apply (G_FREEZE $d, i64:$x))>;
// err:     ^
// err: fail_types_and_flags.td:8:5: error: in 'e_matched', 'GITypeOf<"$d">:$x' is matched by 'COPY', so its type cannot be a GITypeOf [misplaced-type]
// err: def e_matched : Rule<(match (COPY $d, GITypeOf<"$d">:$x))>;
// err:     ^
// err: fail_types_and_flags.td:9:5: error: in 'f_source', '(GITypeOf<"$valeu"> 0)' takes its type from '$valeu', which 'match' lacks; did you mean 'value'? [unknown-operand]
// err: def f_source : Rule<(match (COPY $d, $value)), (apply (COPY $d, (GITypeOf<"$valeu"> 0)))>;
// err:     ^
// err: fail_types_and_flags.td:10:5: error: in 'g_pack_first', '$x' stands for all remaining operands, so it must come last in (G_BUILD_VECTOR $d, GIVariadic<1, 0>:$x, $y) [misplaced-type]
// err: def g_pack_first : Rule<(match (G_BUILD_VECTOR $d, GIVariadic<>:$x, $y))>;
// err:     ^
// err: fail_types_and_flags.td:11:5: error: in 'h_pack_output', 'GIVariadic<1, 0>:$d' is an output of (G_UNMERGE_VALUES GIVariadic<1, 0>:$d, $x), so it cannot be a GIVariadic [misplaced-type]
// err: def h_pack_output : Rule<(match (G_UNMERGE_VALUES GIVariadic<>:$d, $x))>;
// err:     ^
// err: fail_types_and_flags.td:12:5: error: in 'i_pack_fixed', '$x' is a GIVariadic, but 'COPY' has a fixed number of operands [misplaced-type]
// err: def i_pack_fixed : Rule<(match (COPY $d, GIVariadic<>:$x))>;
// err:     ^
// err: fail_types_and_flags.td:13:5: error: in 'j_pack_twice', '$x' is a GIVariadic, so 'match' can name it only once [misplaced-type]
// err: def j_pack_twice : Rule<(match (G_BUILD_VECTOR $t, GIVariadic<>:$x), (G_MERGE_VALUES $d, $t, $x))>;
// err:     ^
// err: fail_types_and_flags.td:14:5: error: in 'k_pack_type', '(GITypeOf<"$x"> 0)' takes its type from '$x', which is many operands [misplaced-type]
// err: def k_pack_type : Rule<(match (G_BUILD_VECTOR $d, GIVariadic<>:$x)),
// err:     ^
// err: fail_types_and_flags.td:16:5: error: in 'l_no_llt', 'iPTR:$x' needs a type that is a number or a vector [bad-operand-type]
// err: def l_no_llt : Rule<(match (COPY $d, iPTR:$x))>;
// err:     ^
// err: fail_types_and_flags.td:17:5: error: in 'm_register', '$t' in (G_TRUNC $t, $x) needs a type, and shares none with a matched operand; give it a ValueType, or write 'GITypeOf<"$x">:$t' [missing-type]
// err: def m_register : Rule<(match (COPY $d, $x)), (apply (G_TRUNC $t, $x), (G_ZEXT $d, $t))>;
// err:     ^
// err: fail_types_and_flags.td:18:5: error: in 'n_constant', '0' in (G_CONSTANT $d, 0) needs a type, and shares none with a matched operand; give it a ValueType, or write '(GITypeOf<"$x"> 0)' [missing-type]
// err: def n_constant : Rule<(match (COPY $d, $x)), (apply (G_CONSTANT $d, 0))>;
// err:     ^
// err: fail_types_and_flags.td:19:5: error: in 'o_flag', 'i32' in MIFlags is no MIFlagEnum [bad-flag]
// err: def o_flag : Rule<(match (COPY $d, $x, (MIFlags i32)))>;
// err:     ^
// err: fail_types_and_flags.td:20:5: error: in 'p_flags_twice', 'COPY' has MIFlags twice; join them [misplaced-flags]
// err: def p_flags_twice : Rule<(match (COPY $d, $x, (MIFlags FmNsz), (MIFlags FmAfn)))>;
// err:     ^
// err: fail_types_and_flags.td:21:5: error: in 'q_flags_builtin', 'GIReplaceReg' is no instruction, so it cannot have MIFlags [misplaced-flags]
// err: def q_flags_builtin : Rule<(match (COPY $d, $x)), (apply (GIReplaceReg $d, $x, (MIFlags FmNsz)))>;
// err:     ^
// err: fail_types_and_flags.td:22:5: error: in 'r_flags_matched', (COPY $d, $x, (MIFlags $other)) names the flags of '$other', which only 'apply' can do [misplaced-flags]
// err: def r_flags_matched : Rule<(match (COPY $d, $x, (MIFlags $other)))>;
// err:     ^
// err: fail_types_and_flags.td:23:5: error: in 's_flags_source', (G_FREEZE $d, $x, (MIFlags $x)) copies the flags of '$x', which is no matched instruction [bad-flag]
// err: def s_flags_source : Rule<(match (COPY $d, $x)), (apply (G_FREEZE $d, $x, (MIFlags $x)))>;
// err:     ^
