// Dags that are no patterns.
// ARGS: -gen-dag-isel
include "../dag_isel/inputs/machine.td"

def ONE : Unary;
def TWO : Binary;
def halves : ComplexPattern<i32, 2, "selectHalves">;

def : Pat<(Word Word:$a), (ONE $a)>;
def : Pat<(abs "text"), (ONE 1)>;
def : Pat<(abs ?), (ONE 1)>;
def : Pat<(abs HasFast:$a), (ONE $a)>;
def : Pat<(sub Word:$a, 1:$b), (TWO $a, $b)>;
def : Pat<(i32 Word:$a, Word:$b), (TWO $a, $b)>;
def : Pat<(abs (i32 Word):$a), (ONE $a)>;
def : Pat<(i32 (udivrem Word:$a, Word:$b)), (TWO $a, $b)>;
def : Pat<([i32, Word] (udivrem Word:$a, Word:$b)), (TWO $a, $b)>;
def : Pat<(ONE Word:$a), (ONE $a)>;
def : Pat<(abs Word:$a), (abs $a)>;
def : Pat<(abs (halves Word:$a, 1)), (ONE $a)>;
def : Pat<(sub (halves Word:$a, Word:$b), (halves Word:$b, Word:$a)), (TWO $a, $b)>;
def : Pattern<(abs Word:$a), [(ONE $a), (ONE $a)]>;
def : Pat<(set Word:$d, (abs Word:$a)), (ONE $a)>;
def : Pat<(i32 halves:$a), (ONE Word:$a)>;

// EXPECTED
// err: fail_syntax.td:9:1: error: in this pattern, 'Word' cannot be an operator; it is no SDNode, fragment, intrinsic or instruction [bad-pattern-operator]
// err: def : Pat<(Word Word:$a), (ONE $a)>;
// err: ^
// err: fail_syntax.td:10:1: error: in this pattern, "text" is neither a record, a number nor a dag [bad-pattern-leaf]
// err: def : Pat<(abs "text"), (ONE 1)>;
// err: ^
// err: fail_syntax.td:11:1: error: in this pattern, '?' needs a name, as in '?:$x' [bad-pattern-leaf]
// err: def : Pat<(abs ?), (ONE 1)>;
// err: ^
// err: fail_syntax.td:12:1: error: in this pattern, 'HasFast:$a' cannot be an operand by itself; it is no register, class, type, operand or complex pattern [bad-pattern-leaf]
// err: def : Pat<(abs HasFast:$a), (ONE $a)>;
// err: ^
// err: fail_syntax.td:13:1: error: in this pattern, the number 1 cannot have the name '$b' [named-number]
// err: def : Pat<(sub Word:$a, 1:$b), (TWO $a, $b)>;
// err: ^
// err: fail_syntax.td:14:1: error: in this pattern, (i32 Word:$a, Word:$b) is a cast, and needs exactly one operand [cast-operand-count]
// err: def : Pat<(i32 Word:$a, Word:$b), (TWO $a, $b)>;
// err: ^
// err: fail_syntax.td:15:1: error: in this pattern, the name '$a' belongs inside the cast (i32 Word) [named-cast]
// err: def : Pat<(abs (i32 Word):$a), (ONE $a)>;
// err: ^
// err: fail_syntax.td:16:1: error: in this pattern, a cast needs a type for each result of '(udivrem Word:$a, Word:$b)', which has 2, but it gives 1 [cast-type-count]
// err: def : Pat<(i32 (udivrem Word:$a, Word:$b)), (TWO $a, $b)>;
// err: ^
// err: fail_syntax.td:17:1: error: in this pattern, a cast needs a value type where it has Word [not-a-value-type]
// err: def : Pat<([i32, Word] (udivrem Word:$a, Word:$b)), (TWO $a, $b)>;
// err: ^
// err: fail_syntax.td:18:1: error: in this pattern, 'ONE' cannot be matched; it belongs in a result [result-in-source]
// err: def : Pat<(ONE Word:$a), (ONE $a)>;
// err: ^
// err: fail_syntax.td:19:1: error: in this pattern, the result needs an instruction in place of 'abs' [source-in-result]
// err: def : Pat<(abs Word:$a), (abs $a)>;
// err: ^
// err: fail_syntax.td:20:1: error: in this pattern, operand 1 of 'halves' needs a name [complex-pattern-operand]
// err: def : Pat<(abs (halves Word:$a, 1)), (ONE $a)>;
// err: ^
// err: fail_syntax.td:21:1: error: in this pattern, '$b' cannot be both operand 1 of 'halves' and operand 0 of 'halves' [complex-pattern-operand]
// err: def : Pat<(sub (halves Word:$a, Word:$b), (halves Word:$b, Word:$a)), (TWO $a, $b)>;
// err: ^
// err: fail_syntax.td:22:1: error: in this pattern, the result must be one tree, and not 2 [several-results]
// err: def : Pattern<(abs Word:$a), [(ONE $a), (ONE $a)]>;
// err: ^
// err: fail_syntax.td:23:1: error: in this pattern, 'set' cannot stand here; it belongs only at the top of an instruction's own pattern [misplaced-operator]
// err: def : Pat<(set Word:$d, (abs Word:$a)), (ONE $a)>;
// err: ^
// err: fail_syntax.td:24:1: error: in this pattern, 'halves' is the root, so it must list the nodes that it can match [complex-pattern-root]
// err: def : Pat<(i32 halves:$a), (ONE Word:$a)>;
// err: ^
