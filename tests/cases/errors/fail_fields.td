class Base { int x = 0; list<int> l = []; }
def A : Base { string x = "again"; }
def B : Base { let x = "text"; }
def C : Base { let x = x; }
def D : Base { let l = [1, "two"]; }
def E : Base, Base;
def F : Base { int y = F.x; }
defvar empty = [];
defset Base NoList = {}
defset list<Base> Bases = { def G; }
def 7;
class Other { string x = ""; }
def H : Base, Other;
class Own : Own;

// EXPECTED
// err: fail_fields.td:2:27: error: field 'x' has type 'int', and cannot hold "again" of type 'string' [type-mismatch]
// err: def A : Base { string x = "again"; }
// err:                           ^
// err: fail_fields.td:3:20: error: field 'x' has type 'int', and cannot hold "text" of type 'string' [type-mismatch]
// err: def B : Base { let x = "text"; }
// err:                    ^
// err: fail_fields.td:4:20: error: field 'x' cannot be defined as itself [self-reference]
// err: def C : Base { let x = x; }
// err:                    ^
// err: fail_fields.td:5:28: error: a list of 'int' cannot also hold "two" of type 'string' [type-mismatch]
// err: def D : Base { let l = [1, "two"]; }
// err:                            ^
// err: fail_fields.td:6:15: error: 'E' already derives from 'Base' [repeated-parent]
// err: def E : Base, Base;
// err:               ^
// err: fail_fields.td:7:5: error: 'F' cannot read 'F.x' before it is finished; write 'x' alone [self-reference]
// err: def F : Base { int y = F.x; }
// err:     ^
// err: fail_fields.td:7:20: note: while evaluating field 'y' of 'F'
// err: def F : Base { int y = F.x; }
// err:                    ^
// err: fail_fields.td:8:16: error: nothing here tells this list's element type; write it after the list, as in []<int> [untyped-list]
// err: defvar empty = [];
// err:                ^
// err: fail_fields.td:9:8: error: a defset is a list; write 'list<Base>' [not-a-list]
// err: defset Base NoList = {}
// err:        ^
// err: fail_fields.td:10:33: error: 'G' is in a defset of 'Base', but is not one [type-mismatch]
// err: defset list<Base> Bases = { def G; }
// err:                                 ^
// err: fail_fields.td:10:8: note: the defset is here
// err: defset list<Base> Bases = { def G; }
// err:        ^
// err: fail_fields.td:11:1: error: a record's name must be a string, not 7 of type 'int' [type-mismatch]
// err: def 7;
// err: ^
// err: fail_fields.td:13:15: error: field 'x' already has type 'int', and cannot also have type 'string' [field-redeclared]
// err: def H : Base, Other;
// err:               ^
// err: fail_fields.td:14:13: error: 'Own' would derive from itself [repeated-parent]
// err: class Own : Own;
// err:             ^
