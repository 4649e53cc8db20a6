// DIFFERS: LLVM 22 has none of these forms.
def op; def other;
class Base { int i = 0; bits<4> b = 0; list<int> l = [1]; dag d = (op); }
def A : Base { let append i = 1; }
def B : Base { let prepend b{1...0} = 1; }
def C : Base { let append l = "text"; }
def D : Base { let append d = (other 1); }
def E { int x = !switch(1, 2); }
def F { int x = !switch(1, 1 : 2); }
def G { int x = !switch(1, "one" : 2, 3); }
def H { list<int> x = !sort(e, 1, e); }
def I { list<int> x = !sort(e, [2, 1], [e]); }

// EXPECTED
// err: fail_newer_forms.td:4:27: error: only a list, a string or a dag can be added to, and 'i' has type 'int' [bad-append]
// err: def A : Base { let append i = 1; }
// err:                           ^
// err: fail_newer_forms.td:5:28: error: a range of bits cannot be appended or prepended to [bad-append]
// err: def B : Base { let prepend b{1...0} = 1; }
// err:                            ^
// err: fail_newer_forms.td:6:27: error: field 'l' has type 'list<int>', and cannot hold "text" of type 'string' [type-mismatch]
// err: def C : Base { let append l = "text"; }
// err:                           ^
// err: fail_newer_forms.td:7:16: error: !con needs one operator, but (op) and (other 1) differ in theirs [bad-operand]
// err: def D : Base { let append d = (other 1); }
// err:                ^
// err: fail_newer_forms.td:8:17: error: !switch needs at least one 'case : value' [operand-count]
// err: def E { int x = !switch(1, 2); }
// err:                 ^
// err: fail_newer_forms.td:9:33: error: expected ',' and another case or the default value, but found ')' [syntax]
// err: def F { int x = !switch(1, 1 : 2); }
// err:                                 ^
// err: fail_newer_forms.td:10:17: error: the key and cases of !switch must agree in type, but 'int' and 'string' do not [type-mismatch]
// err: def G { int x = !switch(1, "one" : 2, 3); }
// err:                 ^
// err: fail_newer_forms.td:11:32: error: operand 2 of !sort must be a list, not 1 of type 'int' [type-mismatch]
// err: def H { list<int> x = !sort(e, 1, e); }
// err:                                ^
// err: fail_newer_forms.td:12:5: error: field 'x' of 'I' has no final value: !sort(e, [2, 1], [e]) cannot be worked out [unresolved-field]
// err: def I { list<int> x = !sort(e, [2, 1], [e]); }
// err:     ^
// err: fail_newer_forms.td:12:19: note: it was set here, and came to !sort(e, [2, 1], [e])
// err: def I { list<int> x = !sort(e, [2, 1], [e]); }
// err:                   ^
