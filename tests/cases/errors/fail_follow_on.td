// Each mistake is reported once, however much depends on it.
class Good { int x = 0; }
class Broken { int x = "text"; }
def A : Broken;
def B { Good g = A; }
multiclass Multi { def _a : Absent; }
defm C : Multi;
def D { Good g = C_a; }
defvar size = !div(1, 0);
def E { int x = size; }
defset list<Mistyped> Set = { def F : Good; }
def G { Good g = F; list<Good> all = Set; }
let y = 1 in { def H : Good; def I : Good; }
def J { Good g = !cast<Good>("H"); }
def Independent : Good { let z = 1; }

// EXPECTED
// err: fail_follow_on.td:3:24: error: field 'x' has type 'int', and cannot hold "text" of type 'string' [type-mismatch]
// err: class Broken { int x = "text"; }
// err:                        ^
// err: fail_follow_on.td:6:29: error: there is no class 'Absent' [unknown-class]
// err: multiclass Multi { def _a : Absent; }
// err:                             ^
// err: fail_follow_on.td:9:15: error: !div(1, 0) divides by zero [bad-operand]
// err: defvar size = !div(1, 0);
// err:               ^
// err: fail_follow_on.td:11:13: error: there is no class 'Mistyped' [unknown-class]
// err: defset list<Mistyped> Set = { def F : Good; }
// err:             ^
// err: fail_follow_on.td:13:5: error: 'H' has no field 'y' [unknown-field]
// err: let y = 1 in { def H : Good; def I : Good; }
// err:     ^
// err: fail_follow_on.td:13:20: note: while building 'H'
// err: let y = 1 in { def H : Good; def I : Good; }
// err:                    ^
// err: fail_follow_on.td:15:30: error: 'Independent' has no field 'z' [unknown-field]
// err: def Independent : Good { let z = 1; }
// err:                              ^
