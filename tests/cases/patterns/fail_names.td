// The names of a source and its result must agree.
// ARGS: -gen-dag-isel
include "../dag_isel/inputs/machine.td"

def ONE : Unary;
def TWO : Binary;

def : Pat<(abs Word:$value), (ONE $valeu)>;
def : Pat<(sub Word:$a, Word:$b), (ONE $a)>;
def : Pat<(sub Word:$a, i32:$a), (ONE $a)>;
def : Pat<(sub Word:$a, Word), (ONE $a)>;
def : Pat<(abs $a), (ONE $a)>;

// EXPECTED
// err: fail_names.td:8:1: error: in this pattern, the result uses '$valeu', which the source does not name; did you mean 'value'? [unmatched-name]
// err: def : Pat<(abs Word:$value), (ONE $valeu)>;
// err: ^
// err: fail_names.td:9:1: error: in this pattern, the source names '$b', but the result does not use it [unused-name]
// err: def : Pat<(sub Word:$a, Word:$b), (ONE $a)>;
// err: ^
// err: fail_names.td:10:1: error: in this pattern, one name must stand for one thing, but there are 'Word:$a' and 'i32:$a' [inconsistent-name]
// err: def : Pat<(sub Word:$a, i32:$a), (ONE $a)>;
// err: ^
// err: fail_names.td:11:1: error: in this pattern, 'Word' needs a name, as in 'Word:$x' [unnamed-input]
// err: def : Pat<(sub Word:$a, Word), (ONE $a)>;
// err: ^
// err: fail_names.td:12:1: error: in this pattern, the source must say what '$a' is, as in 'GPR:$a' [untyped-input]
// err: def : Pat<(abs $a), (ONE $a)>;
// err: ^
