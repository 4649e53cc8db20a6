// An instruction's own pattern must agree with its operand list.
// ARGS: -gen-dag-isel
// DIFFERS: the reference crashes after the first errors.
include "../dag_isel/inputs/machine.td"

class One<dag pattern> : Op<(outs Word:$d), (ins Word:$a), [pattern]>;

def A : One<(abs Word:$a)>;
def B : One<(set)>;
def C : One<(set Word, (abs Word:$a))>;
def D : One<(set 1, (abs Word:$a))>;
def E : One<(set Word:$d, Word:$d, (udivrem Word:$a, Word:$a))>;
def F : One<(set Word:$e, (abs Word:$a))>;
def G : One<(set Word:$d, (sub Word:$a, Word:$b))>;
def H : One<(set Word:$d, (i32 undef))>;
def I : One<(set Word:$d, (trunc Long:$a))>;
def J : Op<(outs Word:$d, Word:$e), (ins Word:$a), [(set Word:$e, (abs Word:$a))]>;

// EXPECTED
// err: fail_own_patterns.td:8:5: error: in 'A', '(abs Word:$a)' gives a value, so it belongs in a 'set' [unset-value]
// err: def A : One<(abs Word:$a)>;
// err:     ^
// err: fail_own_patterns.td:9:5: error: in 'B', a 'set' has no operands [bad-set]
// err: def B : One<(set)>;
// err:     ^
// err: fail_own_patterns.td:10:5: error: in 'C', 'Word' needs a name to be set, as in 'Word:$x' [bad-set]
// err: def C : One<(set Word, (abs Word:$a))>;
// err:     ^
// err: fail_own_patterns.td:11:5: error: in 'D', 'set' needs a register, a class or a type in place of '1' [bad-set]
// err: def D : One<(set 1, (abs Word:$a))>;
// err:     ^
// err: fail_own_patterns.td:12:5: error: in 'E', '$d' is set twice [bad-set]
// err: def E : One<(set Word:$d, Word:$d, (udivrem Word:$a, Word:$a))>;
// err:     ^
// err: fail_own_patterns.td:13:5: error: in 'F', '$e' is set, but is not in the operand list; its operands are $d, $a [unlisted-name]
// err: def F : One<(set Word:$e, (abs Word:$a))>;
// err:     ^
// err: fail_own_patterns.td:14:5: error: in 'G', '$b' is matched, but is not among the inputs; its operands are $d, $a [unlisted-name]
// err: def G : One<(set Word:$d, (sub Word:$a, Word:$b))>;
// err:     ^
// err: fail_own_patterns.td:15:5: error: in 'H', the pattern lacks '$a', which has no default [unmatched-operand]
// err: def H : One<(set Word:$d, (i32 undef))>;
// err:     ^
// err: fail_own_patterns.td:16:5: error: in 'I', the pattern has 'Long:$a', but the operand list has 'Word:$a' [operand-class-mismatch]
// err: def I : One<(set Word:$d, (trunc Long:$a))>;
// err:     ^
// err: fail_own_patterns.td:17:5: error: in 'J', the pattern must set '$d', since it sets an operand that comes after it [unset-output]
// err: def J : Op<(outs Word:$d, Word:$e), (ins Word:$a), [(set Word:$e, (abs Word:$a))]>;
// err:     ^
