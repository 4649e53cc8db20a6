class Base { int x = 0; }
multiclass Multi { def _a; }
def Record;
deftype Word = bits<32>;
def Record;
defvar Record = 1;
def A { int NAME; }
def B { defvar v = 1; defvar v = 2; }
def C : Base { defvar x = 1; }
def D : Base { list<int> l = !foreach(x, [1], x); }
class E<int a, int a>;
deftype Alias = Base;
deftype Word = int;
multiclass Multi { def _b; }
class Base;

// EXPECTED
// err: fail_names_taken.td:5:5: error: there is already a record called 'Record' [duplicate-record]
// err: def Record;
// err:     ^
// err: fail_names_taken.td:3:5: note: the first is here
// err: def Record;
// err:     ^
// err: fail_names_taken.td:6:8: error: 'Record' is already a record or a global variable [name-taken]
// err: defvar Record = 1;
// err:        ^
// err: fail_names_taken.td:7:13: error: 'NAME' is reserved for the record's name [name-taken]
// err: def A { int NAME; }
// err:             ^
// err: fail_names_taken.td:8:30: error: 'v' is already a defvar in this scope [name-taken]
// err: def B { defvar v = 1; defvar v = 2; }
// err:                              ^
// err: fail_names_taken.td:9:23: error: 'x' is already a field [name-taken]
// err: def C : Base { defvar x = 1; }
// err:                       ^
// err: fail_names_taken.td:10:39: error: 'x' is already a field or an enclosing operator's variable [name-taken]
// err: def D : Base { list<int> l = !foreach(x, [1], x); }
// err:                                       ^
// err: fail_names_taken.td:11:20: error: 'a' is already a template argument [name-taken]
// err: class E<int a, int a>;
// err:                    ^
// err: fail_names_taken.td:12:17: error: a deftype cannot give another name to a class [bad-deftype]
// err: deftype Alias = Base;
// err:                 ^
// err: fail_names_taken.td:13:9: error: 'Word' is already a type [name-taken]
// err: deftype Word = int;
// err:         ^
// err: fail_names_taken.td:14:12: error: there is already a multiclass 'Multi' [name-taken]
// err: multiclass Multi { def _b; }
// err:            ^
// err: fail_names_taken.td:2:12: note: the first is here
// err: multiclass Multi { def _a; }
// err:            ^
// err: fail_names_taken.td:15:7: error: there is already a class 'Base' [name-taken]
// err: class Base;
// err:       ^
// err: fail_names_taken.td:1:7: note: the first is here
// err: class Base { int x = 0; }
// err:       ^
