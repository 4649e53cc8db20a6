// An error that waited behind a test counts once its part is used.
// DIFFERS: the reference reports these where the operands become known, and stops at the first.
class Positive<int n> { assert !gt(n, 0), "not positive"; int Value = n; }
class Constant<int test> { int Value = !if(test, !div(1, 0), 0); }
def ByArgument : Constant<1>;
class Checked<int test, int n> { int Value = !cond(test : Positive<n>.Value, true : 0); }
class Flagged { int Flag = 1; }
def ByField : Flagged, Checked<Flag, 0>;
def OrStopsOnlyAtAllOnes { int Value = !or(1, !logtwo(0)); }
multiclass Shares<int wanted, int parts> { if wanted then def _share { int Value = !div(6, parts); } }
foreach i = [1] in defm InLoop : Shares<i, 0>;

// EXPECTED
// err: fail_guard_holds.td:4:50: error: !div(1, 0) divides by zero [bad-operand]
// err: class Constant<int test> { int Value = !if(test, !div(1, 0), 0); }
// err:                                                  ^
// err: fail_guard_holds.td:4:32: note: while evaluating field 'Value' of 'ByArgument'
// err: class Constant<int test> { int Value = !if(test, !div(1, 0), 0); }
// err:                                ^
// err: fail_guard_holds.td:5:5: note: while building 'ByArgument'
// err: def ByArgument : Constant<1>;
// err:     ^
// err: fail_guard_holds.td:3:32: error: assertion failed: not positive [assertion-failed]
// err: class Positive<int n> { assert !gt(n, 0), "not positive"; int Value = n; }
// err:                                ^
// err: fail_guard_holds.td:6:59: note: while building 'anonymous_0'
// err: class Checked<int test, int n> { int Value = !cond(test : Positive<n>.Value, true : 0); }
// err:                                                           ^
// err: note: 'anonymous_0' is Positive<n = 0>
// err: fail_guard_holds.td:6:38: note: while evaluating field 'Value' of 'ByField'
// err: class Checked<int test, int n> { int Value = !cond(test : Positive<n>.Value, true : 0); }
// err:                                      ^
// err: fail_guard_holds.td:8:5: note: while building 'ByField'
// err: def ByField : Flagged, Checked<Flag, 0>;
// err:     ^
// err: fail_guard_holds.td:9:47: error: !logtwo needs a positive number, not 0 [bad-operand]
// err: def OrStopsOnlyAtAllOnes { int Value = !or(1, !logtwo(0)); }
// err:                                               ^
// err: fail_guard_holds.td:10:63: error: !div(6, 0) divides by zero [bad-operand]
// err: multiclass Shares<int wanted, int parts> { if wanted then def _share { int Value = !div(6, parts); } }
// err:                                                               ^
// err: fail_guard_holds.td:10:76: note: while evaluating field 'Value' of 'InLoop_share'
// err: multiclass Shares<int wanted, int parts> { if wanted then def _share { int Value = !div(6, parts); } }
// err:                                                                            ^
// err: fail_guard_holds.td:11:34: note: in this expansion of multiclass 'Shares'
// err: foreach i = [1] in defm InLoop : Shares<i, 0>;
// err:                                  ^
// err: fail_guard_holds.td:11:1: note: in this loop, with i = 1
// err: foreach i = [1] in defm InLoop : Shares<i, 0>;
// err: ^
