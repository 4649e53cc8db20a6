// ARGS: -gen-global-isel-combiner -combiners=Combiner
// Errors in the use of a fragment, and in the types of its parameters, stand at the rule.
include "inputs/machine.td"

def typed : GICombinePatFrag<(outs root:$d), (ins i32:$x), [(pattern (COPY $d, $x))]>;
def test : GICombinePatFrag<(outs), (ins $x, gi_imm:$n), [(pattern "return is(${x}, ${n});")]>;
def either : GICombinePatFrag<(outs), (ins), [(pattern "return a;"), (pattern "return b;")]>;
class Many<int n> : Rule<!con((match (COPY $d, $x)), !dag(match, !listsplat((either), n), ?))>;

def a_typed : Rule<(match (typed $d, $x))>;
def b_number : Rule<(match (COPY $d, $x), (test $x, $x))>;
def c_unbound : Rule<(match (COPY $d, $x), (test $y, 1))>;
def d_root : Rule<(match (either):$d)>;
def e_applied : Rule<(match (COPY $d, $x)), (apply (either))>;
def f_many : Many<5>;
def g_too_many : Many<13> { let MaxPermutations = -1; }
def Combiner : AllRules;

// EXPECTED
// err: fail_parameters.td:10:5: error: in 'a_typed', parameter 1 of 'typed' must be '$name', 'gi_mo:$name', 'gi_imm:$name' or 'root:$name' [bad-parameters]
// err: def a_typed : Rule<(match (typed $d, $x))>;
// err:     ^
// err: fail_parameters.td:5:5: note: it is declared in '(ins i32:$x)'
// err: def typed : GICombinePatFrag<(outs root:$d), (ins i32:$x), [(pattern (COPY $d, $x))]>;
// err:     ^
// err: fail_parameters.td:11:5: error: in 'b_number', operand 1 of (test $x, $x) must be a number without a name, but is '$x' [operand-kind]
// err: def b_number : Rule<(match (COPY $d, $x), (test $x, $x))>;
// err:     ^
// err: fail_parameters.td:12:5: error: in 'c_unbound', nothing has matched '$y' before (test $y, 1), and some alternative of that has no instruction with '$x' [unbound-operand]
// err: def c_unbound : Rule<(match (COPY $d, $x), (test $y, 1))>;
// err:     ^
// err: fail_parameters.td:13:5: error: in 'd_root', (either):$d cannot be the root, since it matches no instruction [bad-root]
// err: def d_root : Rule<(match (either):$d)>;
// err:     ^
// err: fail_parameters.td:14:5: error: in 'e_applied', (either) belongs in 'match', not in 'apply' [misplaced-pattern]
// err: def e_applied : Rule<(match (COPY $d, $x)), (apply (either))>;
// err:     ^
// err: fail_parameters.td:15:5: error: in 'f_many', the alternatives of the fragments combine in 32 ways, but MaxPermutations is 16 [too-many-permutations]
// err: def f_many : Many<5>;
// err:     ^
// err: fail_parameters.td:16:5: error: in 'g_too_many', the alternatives of the fragments combine in over 4096 ways, which no rule may [too-many-permutations]
// err: def g_too_many : Many<13> { let MaxPermutations = -1; }
// err:     ^
