// DIFFERS: the reference drops the second record, and leaves the set empty.
class Thing;
multiclass Twice { foreach i = [1, 2] in def _x : Thing; }
defm : Twice;
if true then defset list<Thing> Things = { def Member : Thing; }

// EXPECTED
// err: fail_lost_records.td:3:46: error: there is already a record called 'anonymous_0_x' [duplicate-record]
// err: multiclass Twice { foreach i = [1, 2] in def _x : Thing; }
// err:                                              ^
// err: fail_lost_records.td:4:8: note: in this expansion of multiclass 'Twice'
// err: defm : Twice;
// err:        ^
// err: fail_lost_records.td:3:46: note: the first is here
// err: multiclass Twice { foreach i = [1, 2] in def _x : Thing; }
// err:                                              ^
// err: fail_lost_records.td:4:8: note: in this expansion of multiclass 'Twice'
// err: defm : Twice;
// err:        ^
// err: fail_lost_records.td:5:14: error: a 'foreach' or an 'if' makes its records after a defset in it has ended; put the defset around it [misplaced-statement]
// err: if true then defset list<Thing> Things = { def Member : Thing; }
// err:              ^
