// The default of an operand needs one type, and no fragment.
// ARGS: -gen-dag-isel
include "../dag_isel/inputs/machine.td"

def a : OperandWithDefaultOps<i32, (ops 1)>;
def b : OperandWithDefaultOps<i32, (ops (i32 (not 1)))>;

// EXPECTED
// err: fail_default_operands.td:5:5: error: in 'a', '1' in the default could be any of {i16, i32, i64, v8i16, v4i32, nxv4i32}; choose one with a cast such as '(i16 1)' [ambiguous-type]
// err: def a : OperandWithDefaultOps<i32, (ops 1)>;
// err:     ^
// err: fail_default_operands.td:5:5: note: '1' is one of {i16, i32, i64, v8i16, v4i32, nxv4i32}, because a number is an integer or a vector of them
// err: def a : OperandWithDefaultOps<i32, (ops 1)>;
// err:     ^
// err: fail_default_operands.td:6:5: error: in 'b', 'not' cannot stand here; a default operand cannot use a fragment [misplaced-operator]
// err: def b : OperandWithDefaultOps<i32, (ops (i32 (not 1)))>;
// err:     ^
