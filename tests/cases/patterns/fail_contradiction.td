// A value that no type suits: the error names it, what it could still be, and each rule on the way.
// ARGS: -gen-dag-isel
include "../dag_isel/inputs/machine.td"

def TWO : Binary;
def WIDEN : Unary<Long, Word>;
def half_load : PatFrag<(ops node:$p), (i16 (load node:$p))>;
def int_finch_mix : Intrinsic<[llvm_i32_ty], [llvm_i64_ty], [IntrNoMem]>;
let Defs = [FLAGS] in def TEST : Op<(outs), (ins Word:$a)>;

def : Pat<(sub Word:$a, Long:$b), (TWO $a, $b)>;
def : Pat<(i64 (zext (half_load Long:$p))), (WIDEN $p)>;
def : Pat<(i32 (sext Long:$a)), (EXTRACT_SUBREG $a, low)>;
def : Pat<(sub Word:$p, (half_load Word:$p)), (TWO $p, $p)>;
def : Pat<(int_finch_mix Word:$a), (TWO $a, $a)>;
def : Pat<(i32 (abs Word:$a)), (TEST $a)>;

// EXPECTED
// err: fail_contradiction.td:11:1: error: in this pattern, no type suits '(sub Word:$a, Long:$b)': so far it is i32, but 'sub' needs its result to have the type of operand 1 (SDTCisSameAs), and 'Long:$b' is i64 [type-contradiction]
// err: def : Pat<(sub Word:$a, Long:$b), (TWO $a, $b)>;
// err: ^
// err: ../dag_isel/inputs/machine.td:22:5: note: 'Word:$a' is i32, because 'Word' holds i32
// err: def Word : RegisterClass<"Finch", [i32], 32, (add (sequence "W%u", 0, 3), ACC)>;
// err:     ^
// err: ../dag_isel/inputs/machine.td:23:5: note: 'Long:$b' is i64, because 'Long' holds i64
// err: def Long : RegisterClass<"Finch", [i64], 64, (sequence "X%u", 0, 3)>;
// err:     ^
// err: llvm/Target/TargetSelectionDAG.td:115:5: note: '(sub Word:$a, Long:$b)' is i32, because 'sub' needs its result to have the type of operand 0 (SDTCisSameAs), and 'Word:$a' is i32
// err: def SDTIntBinOp : SDTypeProfile<1, 2, [     // add, and, or, xor, udiv, etc.
// err:     ^
// err: llvm/Target/TargetSelectionDAG.td:115:5: note: the rule that leaves it no type is here
// err: def SDTIntBinOp : SDTypeProfile<1, 2, [     // add, and, or, xor, udiv, etc.
// err:     ^
// err: fail_contradiction.td:12:1: error: in this pattern, no type suits '$p': so far it is i32, but each '$p' is the same value, and 'Long:$p' is i64 [type-contradiction]
// err: def : Pat<(i64 (zext (half_load Long:$p))), (WIDEN $p)>;
// err: ^
// err: ../dag_isel/inputs/machine.td:23:5: note: 'Long:$p' is i64, because 'Long' holds i64
// err: def Long : RegisterClass<"Finch", [i64], 64, (sequence "X%u", 0, 3)>;
// err:     ^
// err: fail_contradiction.td:6:5: note: '$p' is i32, because 'WIDEN' declares 'Word:$a', of type i32
// err: def WIDEN : Unary<Long, Word>;
// err:     ^
// err: fail_contradiction.td:13:1: error: in this pattern, no type suits '(sext Long:$a)': so far it is i32, but 'sext' needs operand 0 to be smaller than its result (SDTCisOpSmallerThanOp), and 'Long:$a' is i64 [type-contradiction]
// err: def : Pat<(i32 (sext Long:$a)), (EXTRACT_SUBREG $a, low)>;
// err: ^
// err: fail_contradiction.td:13:1: note: '(sext Long:$a)' is i32, because a cast asks for i32
// err: def : Pat<(i32 (sext Long:$a)), (EXTRACT_SUBREG $a, low)>;
// err: ^
// err: ../dag_isel/inputs/machine.td:23:5: note: 'Long:$a' is i64, because 'Long' holds i64
// err: def Long : RegisterClass<"Finch", [i64], 64, (sequence "X%u", 0, 3)>;
// err:     ^
// err: llvm/Target/TargetSelectionDAG.td:154:5: note: the rule that leaves it no type is here
// err: def SDTIntExtendOp : SDTypeProfile<1, 1, [  // sext, zext, anyext
// err:     ^
// err: fail_contradiction.td:14:1: error: in this pattern, no type suits '(sub Word:$p, (half_load ...))': so far it is i32, but 'sub' needs its result to have the type of operand 1 (SDTCisSameAs), and '(half_load Word:$p)' is i16 [type-contradiction]
// err: def : Pat<(sub Word:$p, (half_load Word:$p)), (TWO $p, $p)>;
// err: ^
// err: ../dag_isel/inputs/machine.td:22:5: note: 'Word:$p' is i32, because 'Word' holds i32
// err: def Word : RegisterClass<"Finch", [i32], 32, (add (sequence "W%u", 0, 3), ACC)>;
// err:     ^
// err: fail_contradiction.td:7:5: note: '(half_load Word:$p)' is i16, because fragment 'half_load' allows i16 there
// err: def half_load : PatFrag<(ops node:$p), (i16 (load node:$p))>;
// err:     ^
// err: llvm/Target/TargetSelectionDAG.td:115:5: note: '(sub Word:$p, (half_load ...))' is i32, because 'sub' needs its result to have the type of operand 0 (SDTCisSameAs), and 'Word:$p' is i32
// err: def SDTIntBinOp : SDTypeProfile<1, 2, [     // add, and, or, xor, udiv, etc.
// err:     ^
// err: llvm/Target/TargetSelectionDAG.td:115:5: note: the rule that leaves it no type is here
// err: def SDTIntBinOp : SDTypeProfile<1, 2, [     // add, and, or, xor, udiv, etc.
// err:     ^
// err: fail_contradiction.td:15:1: error: in this pattern, no type suits 'Word:$a': so far it is i32, but 'int_finch_mix' declares operand 0 as i64 [type-contradiction]
// err: def : Pat<(int_finch_mix Word:$a), (TWO $a, $a)>;
// err: ^
// err: ../dag_isel/inputs/machine.td:22:5: note: 'Word:$a' is i32, because 'Word' holds i32
// err: def Word : RegisterClass<"Finch", [i32], 32, (add (sequence "W%u", 0, 3), ACC)>;
// err:     ^
// err: fail_contradiction.td:8:5: note: the rule that leaves it no type is here
// err: def int_finch_mix : Intrinsic<[llvm_i32_ty], [llvm_i64_ty], [IntrNoMem]>;
// err:     ^
// err: fail_contradiction.td:16:1: error: in this pattern, no type suits '(abs Word:$a)': so far it is i32, but the result must give the types of what it replaces, and '(TEST $a)' is i16 [type-contradiction]
// err: def : Pat<(i32 (abs Word:$a)), (TEST $a)>;
// err: ^
// err: fail_contradiction.td:16:1: note: '(abs Word:$a)' is i32, because a cast asks for i32
// err: def : Pat<(i32 (abs Word:$a)), (TEST $a)>;
// err: ^
// err: fail_contradiction.td:9:27: note: '(TEST $a)' is i16, because the first register in the Defs of 'TEST' is i16
// err: let Defs = [FLAGS] in def TEST : Op<(outs), (ins Word:$a)>;
// err:                           ^
