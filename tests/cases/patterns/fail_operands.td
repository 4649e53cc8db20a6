// Operators with the wrong operands.
// ARGS: -gen-dag-isel
include "../dag_isel/inputs/machine.td"

def ONE : Unary;
def BYTE : Op<(outs Word:$d), (ins i8imm:$a)>;
def stop : Node<"STOP", 0, 0>;
def outside : Node<"OUTSIDE", 1, 1, [], [SDTCisVT<5, i32>]>;
def narrow : Node<"NARROW", 1, 2, [], [SDTCisVTSmallerThanOp<2, 1>]>;
def same : PatFrag<(ops node:$a), (bitconvert node:$a), "return N->hasOneUse();">;

def : Pat<(abs Word:$a, Word:$a), (ONE $a)>;
def : Pat<(abs Word:$a), (ONE $a, $a)>;
def : Pat<(abs Word:$a), (ONE)>;
def : Pat<(same Word:$a, Word:$a), (ONE $a)>;
def : Pat<(sub Word:$a, (stop)), (ONE $a)>;
def : Pat<(outside Word:$a), (ONE $a)>;
def : Pat<(narrow Word:$a, Word:$a), (ONE $a)>;
def : Pat<(i32 undef), (BYTE 256)>;
def : Pat<(i64 (anyext Word:$a)), (REG_SEQUENCE Long, $a)>;
def : Pat<(i64 (anyext Word:$a)), (REG_SEQUENCE Long, $a, Word)>;
def : Pat<(abs (i32 (same Word:$a))), (ONE $a)>;

// EXPECTED
// err: fail_operands.td:12:1: error: in this pattern, 'abs' takes 1 operand, but is given 2 [pattern-operand-count]
// err: def : Pat<(abs Word:$a, Word:$a), (ONE $a)>;
// err: ^
// err: llvm/Target/TargetSelectionDAG.td:501:5: note: 'abs' is defined here
// err: def abs        : SDNode<"ISD::ABS"        , SDTIntUnaryOp>;
// err:     ^
// err: fail_operands.td:13:1: error: in this pattern, 'ONE' takes at most 1 operand, but is given 2 [pattern-operand-count]
// err: def : Pat<(abs Word:$a), (ONE $a, $a)>;
// err: ^
// err: fail_operands.td:5:5: note: 'ONE' is defined here
// err: def ONE : Unary;
// err:     ^
// err: fail_operands.td:14:1: error: in this pattern, 'ONE' takes at least 1 operand, but is given 0 [pattern-operand-count]
// err: def : Pat<(abs Word:$a), (ONE)>;
// err: ^
// err: fail_operands.td:5:5: note: 'ONE' is defined here
// err: def ONE : Unary;
// err:     ^
// err: fail_operands.td:15:1: error: in this pattern, fragment 'same' takes 1 operand, but is given 2 [fragment-operand-count]
// err: def : Pat<(same Word:$a, Word:$a), (ONE $a)>;
// err: ^
// err: fail_operands.td:10:5: note: 'same' is defined here
// err: def same : PatFrag<(ops node:$a), (bitconvert node:$a), "return N->hasOneUse();">;
// err:     ^
// err: fail_operands.td:16:1: error: in this pattern, 'stop' gives no value, so it cannot be an operand [operand-without-value]
// err: def : Pat<(sub Word:$a, (stop)), (ONE $a)>;
// err: ^
// err: fail_operands.td:17:1: error: in this pattern, a constraint is about value 5 of '(outside Word:$a)', but its results and operands together number 2 [constraint-position]
// err: def : Pat<(outside Word:$a), (ONE $a)>;
// err: ^
// err: ../dag_isel/inputs/machine.td:43:33: note: the constraint is here
// err:     : SDNode<"FinchISD::"#name, SDTypeProfile<results, operands, types>, properties>;
// err:                                 ^
// err: fail_operands.td:18:1: error: in this pattern, 'narrow' needs a value type, such as i8, in place of 'Word:$a' [type-operand]
// err: def : Pat<(narrow Word:$a, Word:$a), (ONE $a)>;
// err: ^
// err: fail_operands.td:19:1: error: in this pattern, 256 does not fit its type, i8 [number-out-of-range]
// err: def : Pat<(i32 undef), (BYTE 256)>;
// err: ^
// err: fail_operands.td:20:1: error: in this pattern, REG_SEQUENCE takes a register class and then pairs of a value and a sub-register index, but is given 2 operands [register-sequence]
// err: def : Pat<(i64 (anyext Word:$a)), (REG_SEQUENCE Long, $a)>;
// err: ^
// err: fail_operands.td:21:1: error: in this pattern, operand 2 of REG_SEQUENCE must be a sub-register index, and not 'Word' [register-sequence]
// err: def : Pat<(i64 (anyext Word:$a)), (REG_SEQUENCE Long, $a, Word)>;
// err: ^
// err: fail_operands.td:22:1: error: in this pattern, '(bitconvert Word:$a)' is i32 on both sides, so there is no such node for the predicate of 'same' to test [predicate-on-idle-cast]
// err: def : Pat<(abs (i32 (same Word:$a))), (ONE $a)>;
// err: ^
