class Even<int n> { assert !eq(!and(n, 1), 0), n # " is odd"; }
def A : Even<3>;
multiclass Positive<int n> { assert !gt(n, 0), "not positive"; def _a; }
defm B : Positive<0>;
assert "text", "no condition";
dump 1;

// EXPECTED
// err: fail_assertions.td:1:28: error: assertion failed: 3 is odd [assertion-failed]
// err: class Even<int n> { assert !eq(!and(n, 1), 0), n # " is odd"; }
// err:                            ^
// err: fail_assertions.td:2:5: note: while building 'A'
// err: def A : Even<3>;
// err:     ^
// err: fail_assertions.td:3:37: error: assertion failed: not positive [assertion-failed]
// err: multiclass Positive<int n> { assert !gt(n, 0), "not positive"; def _a; }
// err:                                     ^
// err: fail_assertions.td:4:10: note: in this expansion of multiclass 'Positive'
// err: defm B : Positive<0>;
// err:          ^
// err: fail_assertions.td:5:8: error: an assertion needs a known number or bit, not "text" of type 'string' [bad-assertion]
// err: assert "text", "no condition";
// err:        ^
// err: fail_assertions.td:6:1: error: dump needs a string, not 1 of type 'int'; !repr makes one [bad-dump]
// err: dump 1;
// err: ^
