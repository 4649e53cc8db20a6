// ARGS: -gen-global-isel-combiner -combiners=Combiner
// EXPECT: reference
// Rules whose `apply` builds instructions.
include "inputs/machine.td"

def builtin_erase : Rule<(match (G_STORE $x, $p):$d, [{ return isDead(*${d}); }]),
                         (apply (GIEraseRoot))>;
def builtin_replace : Rule<(match (G_FNEG $t, $x), (G_FNEG $d, $t)), (apply (GIReplaceReg $d, $x))>;
def builtin_replace_by_new : Rule<(match (G_ADD $d, $x, $x)),
                                  (apply (G_SHL i16:$t, $x, (i8 1)), (GIReplaceReg $d, $t))>;
def constants : Rule<(match (G_CONSTANT $c, 7), (G_UREM i64:$d, $c, (i64 8):$n)),
                     (apply (G_CONSTANT $d, (i64 7)))>;
def constant_of_same_type : Rule<(match (G_SUB $d, $x, $x)),
                                 (apply (G_CONSTANT $d, (GITypeOf<"$x"> 0)))>;
def flags : Rule<(match (G_FADD $d, $x, $y, (MIFlags FmNsz, FmArcp, (not FmNoNans))):$add),
                 (apply (G_FADD $d, $y, $x, (MIFlags $add, FmReassoc, (not FmNsz, FmAfn))))>;
def inferred : Rule<(match (G_MUL $d, $x, -1)),
                    (apply (G_SUB $t, 0, $x), (G_TINY_SWAP $d, $t, 2))>;
def inferred_from_input : Rule<(match (G_ZEXT $d, $x)),
                               (apply (G_FREEZE $t, $x), (G_BUILD_VECTOR $d, $t, 0, 1))>;
def intrinsics : Rule<(match (int_tiny_abs $t, $x), (int_tiny_abs $d, $t)),
                      (apply (int_tiny_clock i32:$now), (int_tiny_vote $d, $now))>;
def no_outputs : Rule<(match (int_tiny_wait 0):$d), (apply (int_tiny_wait (i32 1)):$d)>;
def pack : Rule<(match (G_BUILD_VECTOR $d, $x, GIVariadic<2, 4>:$rest), [{ return all(${rest}); }]),
                (apply (G_MERGE_VALUES $d, $rest, $x))>;
def pack_unbounded : Rule<(match (G_CONCAT_VECTORS v4i32:$d, GIVariadic<>:$parts)),
                          (apply (G_MERGE_VALUES $d, $parts))>;
def several_outputs : Rule<(match (G_UNMERGE_VALUES $d, $e, $x)),
                           (apply (G_UNMERGE_VALUES $e, $d, $x))>;

def Combiner : AllRules;

// EXPECTED
