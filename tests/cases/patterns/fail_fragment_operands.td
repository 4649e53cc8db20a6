// The operands that a fragment lists must be those that it uses.
// ARGS: -gen-dag-isel
include "../dag_isel/inputs/machine.td"

def a : PatFrag<(add node:$a), (abs node:$a)>;
def b : PatFrag<(ops Word:$a), (abs node:$a)>;
def c : PatFrag<(ops node:$a, node:$b), (abs node:$a)>;
def d : PatFrag<(ops node:$a), (sub node:$a, node:$b)>;

// EXPECTED
// err: fail_fragment_operands.td:5:5: error: in 'a', the list of operands must start with 'ops' [fragment-operands]
// err: def a : PatFrag<(add node:$a), (abs node:$a)>;
// err:     ^
// err: fail_fragment_operands.td:6:5: error: in 'b', operand 0 must have the form 'node:$name' [fragment-operands]
// err: def b : PatFrag<(ops Word:$a), (abs node:$a)>;
// err:     ^
// err: fail_fragment_operands.td:7:5: error: in 'c', '$b' is listed twice, or no alternative has 'node:$b' [fragment-operands]
// err: def c : PatFrag<(ops node:$a, node:$b), (abs node:$a)>;
// err:     ^
// err: fail_fragment_operands.td:8:5: error: in 'd', '$b' is used, but is not among the operands [unknown-fragment-operand]
// err: def d : PatFrag<(ops node:$a), (sub node:$a, node:$b)>;
// err:     ^
