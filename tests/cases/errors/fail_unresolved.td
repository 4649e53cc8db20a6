class Narrow<int n> { bits<2> b = n; }
def A : Narrow<9>;
def B { int a; int b = !add(a, 1); }
def C { int a = 1; int b = a; let a = b; }
def D { list<int> l = [1, 2]; int x = l[5]; }
if "text" then def E;
multiclass Each<list<int> l> { foreach i = l in def _#i; }
defm F : Each<?>;
multiclass Named<string s> { def _#s; }
defm G : Named<?>;
multiclass Unset { def ?; }
defm H : Unset;

// EXPECTED
// err: fail_unresolved.td:2:5: error: field 'b' of 'A' has no final value: 9 does not fit in 'bits<2>' [unresolved-field]
// err: def A : Narrow<9>;
// err:     ^
// err: fail_unresolved.td:1:31: note: it was set here, and came to { !cast<bits<2>>(9){1}, !cast<bits<2>>(9){0} }
// err: class Narrow<int n> { bits<2> b = n; }
// err:                               ^
// err: fail_unresolved.td:3:5: error: field 'b' of 'B' has no final value: it depends on 'a', which is unset or depends on itself [unresolved-field]
// err: def B { int a; int b = !add(a, 1); }
// err:     ^
// err: fail_unresolved.td:3:20: note: it was set here, and came to !add(a, 1)
// err: def B { int a; int b = !add(a, 1); }
// err:                    ^
// err: fail_unresolved.td:4:5: error: field 'a' of 'C' has no final value: it depends on 'b', which is unset or depends on itself [unresolved-field]
// err: def C { int a = 1; int b = a; let a = b; }
// err:     ^
// err: fail_unresolved.td:4:35: note: it was set here, and came to b
// err: def C { int a = 1; int b = a; let a = b; }
// err:                                   ^
// err: fail_unresolved.td:4:5: error: field 'b' of 'C' has no final value: it depends on 'b', which is unset or depends on itself [unresolved-field]
// err: def C { int a = 1; int b = a; let a = b; }
// err:     ^
// err: fail_unresolved.td:4:24: note: it was set here, and came to b
// err: def C { int a = 1; int b = a; let a = b; }
// err:                        ^
// err: fail_unresolved.td:5:5: error: field 'x' of 'D' has no final value: index 5 is outside [1, 2] [unresolved-field]
// err: def D { list<int> l = [1, 2]; int x = l[5]; }
// err:     ^
// err: fail_unresolved.td:5:35: note: it was set here, and came to [1, 2][5]
// err: def D { list<int> l = [1, 2]; int x = l[5]; }
// err:                                   ^
// err: fail_unresolved.td:6:1: error: this condition is not a known number or bit: it is "text" of type 'string' [unresolved-condition]
// err: if "text" then def E;
// err: ^
// err: fail_unresolved.td:7:32: error: the list of this loop is not known: it is ? [unresolved-list]
// err: multiclass Each<list<int> l> { foreach i = l in def _#i; }
// err:                                ^
// err: fail_unresolved.td:8:10: note: in this expansion of multiclass 'Each'
// err: defm F : Each<?>;
// err:          ^
// err: fail_unresolved.td:9:34: error: the name !strconcat("G", !strconcat("_", ?)) has no final value: !strconcat("_", ?) works on '?' [unresolved-name]
// err: multiclass Named<string s> { def _#s; }
// err:                                  ^
// err: fail_unresolved.td:10:10: note: in this expansion of multiclass 'Named'
// err: defm G : Named<?>;
// err:          ^
// err: fail_unresolved.td:11:20: error: the name !strconcat("H", ?) has no final value: !strconcat("H", ?) works on '?' [unresolved-name]
// err: multiclass Unset { def ?; }
// err:                    ^
// err: fail_unresolved.td:12:10: note: in this expansion of multiclass 'Unset'
// err: defm H : Unset;
// err:          ^
