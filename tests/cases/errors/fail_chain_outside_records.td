// An error in a loop's list or an assertion names the defm too.
// DIFFERS: the reference crashes.
multiclass Loop<int n> { foreach i = !range(!div(4, n)) in def _#i; }
defm A : Loop<0>;
multiclass Check<int n> { assert !div(4, n), "zero"; def _a; }
defm B : Check<0>;

// EXPECTED
// err: fail_chain_outside_records.td:3:26: error: !div(4, 0) divides by zero [bad-operand]
// err: multiclass Loop<int n> { foreach i = !range(!div(4, n)) in def _#i; }
// err:                          ^
// err: fail_chain_outside_records.td:4:10: note: in this expansion of multiclass 'Loop'
// err: defm A : Loop<0>;
// err:          ^
// err: fail_chain_outside_records.td:5:34: error: !div(4, 0) divides by zero [bad-operand]
// err: multiclass Check<int n> { assert !div(4, n), "zero"; def _a; }
// err:                                  ^
// err: fail_chain_outside_records.td:6:10: note: in this expansion of multiclass 'Check'
// err: defm B : Check<0>;
// err:          ^
