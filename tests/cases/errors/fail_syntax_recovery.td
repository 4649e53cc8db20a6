// A broken head takes its body along, and what the body defines is not missed later.
class Base { int x = 0; }
foreach i = [1,, 2] in def A#i : Base { let x = i; }
let x = in { def B : Base; }
foreach j = [1] in def C#j : Base { let x = j; }
if then def D; else def E;
def Uses { list<Base> all = [A1, B, C1]; dag d = (D E); }
def Independent : Base { let y = 1; }
def Unexcused : Absent;

// EXPECTED
// err: fail_syntax_recovery.td:3:16: error: expected a value, but found ',' [syntax]
// err: foreach i = [1,, 2] in def A#i : Base { let x = i; }
// err:                ^
// err: fail_syntax_recovery.td:4:9: error: expected a value, but found the keyword 'in' [syntax]
// err: let x = in { def B : Base; }
// err:         ^
// err: fail_syntax_recovery.td:6:4: error: expected a value, but found the keyword 'then' [syntax]
// err: if then def D; else def E;
// err:    ^
// err: fail_syntax_recovery.td:8:30: error: 'Independent' has no field 'y' [unknown-field]
// err: def Independent : Base { let y = 1; }
// err:                              ^
// err: fail_syntax_recovery.td:9:17: error: there is no class 'Absent' [unknown-class]
// err: def Unexcused : Absent;
// err:                 ^
