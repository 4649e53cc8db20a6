// An unnamed defm is numbered once, so its second round makes a name that is taken.
class Value<int n> { int value = n; }
multiclass One<int n> { def _x : Value<n>; }
foreach i = [1, 2] in defm : One<i>;
// An unnamed def takes a new number instead, and NAME follows it.
class Named { string name = NAME; }
foreach i = [1, 2] in def : Named;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Named {
// out:   string name = Named:NAME;
// out: }
// out: class Value<int Value:n = ?> {
// out:   int value = Value:n;
// out: }
// out: ------------- Defs -----------------
// out: def anonymous_0_x {	// Value
// out:   int value = 1;
// out: }
// out: def anonymous_1 {	// Named
// out:   string name = "anonymous_1";
// out: }
// out: def anonymous_2 {	// Named
// out:   string name = "anonymous_2";
// out: }
// err: anonymous_defm_in_loop.td:3:29: warning: a second record called 'anonymous_0_x' is dropped; give its defm a name [record-dropped]
// err: multiclass One<int n> { def _x : Value<n>; }
// err:                             ^
// err: anonymous_defm_in_loop.td:4:30: note: in this expansion of multiclass 'One'
// err: foreach i = [1, 2] in defm : One<i>;
// err:                              ^
