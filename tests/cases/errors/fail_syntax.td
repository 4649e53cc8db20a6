class Base { int x = 0; }
def A : Base { let x = 1 }
def B : Base { let x = ; }
def C : Base {};
clas D;
def E { list<int> x = [1, 2; }
def F { dag x = (1 2); }
def G { int x = !foreach(1, [1], 2); }
def H { string x = !cast<code>(1); }
multiclass Empty {}
def I : Base {
  let x = 1;
def J : Base<1 = 2>;

// EXPECTED
// err: fail_syntax.td:2:26: error: expected ';' to end the statement, but found '}' [syntax]
// err: def A : Base { let x = 1 }
// err:                          ^
// err: fail_syntax.td:3:24: error: expected a value, but found ';' [syntax]
// err: def B : Base { let x = ; }
// err:                        ^
// err: fail_syntax.td:4:16: error: no ';' may follow the '}' of a body [syntax]
// err: def C : Base {};
// err:                ^
// err: fail_syntax.td:5:1: error: expected a statement, but found 'clas'; did you mean 'class'? [syntax]
// err: clas D;
// err: ^
// err: fail_syntax.td:6:28: error: expected ']', but found ';' [syntax]
// err: def E { list<int> x = [1, 2; }
// err:                            ^
// err: fail_syntax.td:6:23: note: to close this '['
// err: def E { list<int> x = [1, 2; }
// err:                       ^
// err: fail_syntax.td:7:18: error: expected the dag's operator, but found a number [syntax]
// err: def F { dag x = (1 2); }
// err:                  ^
// err: fail_syntax.td:8:26: error: operand 1 of !foreach must be a name for its variable [syntax]
// err: def G { int x = !foreach(1, [1], 2); }
// err:                          ^
// err: fail_syntax.td:9:26: error: an operator takes 'string' in place of 'code' [syntax]
// err: def H { string x = !cast<code>(1); }
// err:                          ^
// err: fail_syntax.td:10:19: error: a multiclass's body cannot be empty [syntax]
// err: multiclass Empty {}
// err:                   ^
// err: fail_syntax.td:13:1: error: expected '}', but found the keyword 'def' [syntax]
// err: def J : Base<1 = 2>;
// err: ^
// err: fail_syntax.td:11:14: note: to close this '{'
// err: def I : Base {
// err:              ^
// err: fail_syntax.td:13:14: error: only the name of a template argument may stand before '=' [syntax]
// err: def J : Base<1 = 2>;
// err:              ^
