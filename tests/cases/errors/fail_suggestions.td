class Register<int number> { int Encoding = number; }
multiclass Bank { def _0 : Register<0>; }
def Zero : Register<0>;
def A : Regster<1>;
defm B : Bnak;
def C : Register<numbr = 1>;
def D : Register<1> { let Encodng = 2; }
def E { int x = Zero.encoding; }
def F { Register r = Zer0; }
def G { Register r = !cast<Register>("Zerro"); }
def H { int x = !getdagarg<int>((Zero 1:$offset), "ofset"); }
def I { strng s; }

// EXPECTED
// err: fail_suggestions.td:4:9: error: there is no class 'Regster'; did you mean 'Register'? [unknown-class]
// err: def A : Regster<1>;
// err:         ^
// err: fail_suggestions.td:5:10: error: there is no multiclass 'Bnak'; did you mean 'Bank'? [unknown-multiclass]
// err: defm B : Bnak;
// err:          ^
// err: fail_suggestions.td:6:18: error: 'Register' has no template argument 'numbr'; did you mean 'number'? [unknown-argument]
// err: def C : Register<numbr = 1>;
// err:                  ^
// err: fail_suggestions.td:7:27: error: 'D' has no field 'Encodng'; did you mean 'Encoding'? [unknown-field]
// err: def D : Register<1> { let Encodng = 2; }
// err:                           ^
// err: fail_suggestions.td:8:22: error: Zero of type 'Register' has no field 'encoding'; did you mean 'Encoding'? [unknown-field]
// err: def E { int x = Zero.encoding; }
// err:                      ^
// err: fail_suggestions.td:9:22: error: 'Zer0' is not defined at this point; did you mean 'Zero'? [unknown-name]
// err: def F { Register r = Zer0; }
// err:                      ^
// err: fail_suggestions.td:10:5: error: no record is called 'Zerro' at this point; did you mean 'Zero'? [unknown-record]
// err: def G { Register r = !cast<Register>("Zerro"); }
// err:     ^
// err: fail_suggestions.td:10:18: note: while evaluating field 'r' of 'G'
// err: def G { Register r = !cast<Register>("Zerro"); }
// err:                  ^
// err: fail_suggestions.td:11:17: error: !getdagarg asks for $ofset, which (Zero 1:$offset) lacks; did you mean 'offset'? [bad-operand]
// err: def H { int x = !getdagarg<int>((Zero 1:$offset), "ofset"); }
// err:                 ^
// err: fail_suggestions.td:12:9: error: there is no class 'strng'; did you mean 'string'? [unknown-class]
// err: def I { strng s; }
// err:         ^
