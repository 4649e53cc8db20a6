class Pair<int a, int b = 0> { int Sum = !add(a, b); }
def A : Pair<1, 2, 3>;
def B : Pair<a = 1, 2>;
def C : Pair<a = ?>;
def D : Pair<1, a = 2>;
def E : Pair<b = 2>;
def F : Pair<"one">;
class G<int a = "one">;

// EXPECTED
// err: fail_arguments.td:2:20: error: 'Pair' takes 2 template arguments, and this is one more [too-many-arguments]
// err: def A : Pair<1, 2, 3>;
// err:                    ^
// err: fail_arguments.td:3:21: error: after a named template argument, all must be named [argument-order]
// err: def B : Pair<a = 1, 2>;
// err:                     ^
// err: fail_arguments.td:4:18: error: a named template argument cannot be '?' [unset-argument]
// err: def C : Pair<a = ?>;
// err:                  ^
// err: fail_arguments.td:5:9: error: template argument 'a' is given twice [repeated-argument]
// err: def D : Pair<1, a = 2>;
// err:         ^
// err: fail_arguments.td:6:9: error: 'Pair' needs a value for its template argument 'a' [missing-argument]
// err: def E : Pair<b = 2>;
// err:         ^
// err: fail_arguments.td:1:16: note: declared here, with no default other than '?'
// err: class Pair<int a, int b = 0> { int Sum = !add(a, b); }
// err:                ^
// err: fail_arguments.td:7:14: error: template argument 'a' has type 'int', and cannot be "one" of type 'string' [type-mismatch]
// err: def F : Pair<"one">;
// err:              ^
// err: fail_arguments.td:1:16: note: declared here
// err: class Pair<int a, int b = 0> { int Sum = !add(a, b); }
// err:                ^
// err: fail_arguments.td:8:17: error: template argument 'a' has type 'int', and cannot default to "one" of type 'string' [type-mismatch]
// err: class G<int a = "one">;
// err:                 ^
