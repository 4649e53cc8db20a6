// DIFFERS: the reference overflows its stack.
class Endless<int n> { int Value = Endless<!add(n, 1)>.Value; }
def A : Endless<0>;

// EXPECTED
// err: fail_limit_evaluation_depth.td:2:36: error: evaluation nests more than 10000 deep; only an !if that tests template arguments, and no field, can end a recursion [too-deep]
// err: class Endless<int n> { int Value = Endless<!add(n, 1)>.Value; }
// err:                                    ^
// err: fail_limit_evaluation_depth.td:2:28: note: while evaluating field 'Value' of 'anonymous_4998'
// err: class Endless<int n> { int Value = Endless<!add(n, 1)>.Value; }
// err:                            ^
// err: note: 'anonymous_4998' is Endless<n = 4999>
// err: fail_limit_evaluation_depth.td:2:28: note: while evaluating field 'Value' of 'anonymous_4997'
// err: class Endless<int n> { int Value = Endless<!add(n, 1)>.Value; }
// err:                            ^
// err: note: 'anonymous_4997' is Endless<n = 4998>
// err: fail_limit_evaluation_depth.td:2:28: note: while evaluating field 'Value' of 'anonymous_4996'
// err: class Endless<int n> { int Value = Endless<!add(n, 1)>.Value; }
// err:                            ^
// err: note: 'anonymous_4996' is Endless<n = 4997>
// err: fail_limit_evaluation_depth.td:2:28: note: while evaluating field 'Value' of 'anonymous_4995'
// err: class Endless<int n> { int Value = Endless<!add(n, 1)>.Value; }
// err:                            ^
// err: note: 'anonymous_4995' is Endless<n = 4996>
// err: note: more steps lie between these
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
