// DIFFERS: the reference overflows its stack.
class Endless<int n> { int Value = Endless<!add(n, 1)>.Value; }
def A : Endless<0>;

// EXPECTED
// err: fail_limit_evaluation_depth.td:2:36: error: evaluation nests more than 10000 deep; only an !if or a !cond that tests template arguments, and no field, can end a recursion [too-deep]
// err: class Endless<int n> { int Value = Endless<!add(n, 1)>.Value; }
// err:                                    ^
// err: note: the recursion is Endless<n = 1> -> Endless<n = 2> -> ...
// err: fail_limit_evaluation_depth.td:2:28: note: while evaluating field 'Value' of 'anonymous_0'
// err: class Endless<int n> { int Value = Endless<!add(n, 1)>.Value; }
// err:                            ^
// err: note: 'anonymous_0' is Endless<n = 1>
// err: fail_limit_evaluation_depth.td:2:28: note: while evaluating field 'Value' of 'A'
// err: class Endless<int n> { int Value = Endless<!add(n, 1)>.Value; }
// err:                            ^
// err: fail_limit_evaluation_depth.td:3:5: note: while building 'A'
// err: def A : Endless<0>;
// err:     ^
