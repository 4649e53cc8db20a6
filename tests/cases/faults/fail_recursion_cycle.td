// The cycle is shown once, without the class that only leads to it.
// DIFFERS: the reference overflows its stack.
class Ping<int n> { int Value = Ping<!add(n, 1)>.Value; }
class Start<int n> { int Value = Ping<n>.Value; }
defvar A = Start<7>;

// EXPECTED
// err: fail_recursion_cycle.td:3:33: error: evaluation nests more than 10000 deep; only an !if or a !cond that tests template arguments, and no field, can end a recursion [too-deep]
// err: class Ping<int n> { int Value = Ping<!add(n, 1)>.Value; }
// err:                                 ^
// err: note: the recursion is Ping<n = 7> -> Ping<n = 8> -> ...
// err: fail_recursion_cycle.td:3:25: note: while evaluating field 'Value' of 'anonymous_1'
// err: class Ping<int n> { int Value = Ping<!add(n, 1)>.Value; }
// err:                         ^
// err: fail_recursion_cycle.td:4:34: note: while building 'anonymous_1'
// err: class Start<int n> { int Value = Ping<n>.Value; }
// err:                                  ^
// err: note: 'anonymous_1' is Ping<n = 7>
// err: fail_recursion_cycle.td:4:26: note: while evaluating field 'Value' of 'anonymous_0'
// err: class Start<int n> { int Value = Ping<n>.Value; }
// err:                          ^
// err: fail_recursion_cycle.td:5:12: note: while building 'anonymous_0'
// err: defvar A = Start<7>;
// err:            ^
// err: note: 'anonymous_0' is Start<n = 7>
