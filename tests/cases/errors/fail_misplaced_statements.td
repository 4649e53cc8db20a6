multiclass A { class Inner; }
multiclass B { deftype T = int; }
multiclass C { defset list<int> S = {} }
foreach i = [1] in class InLoop;
if 1 then multiclass InIf { def x; }

// EXPECTED
// err: fail_misplaced_statements.td:1:16: error: a multiclass cannot hold a class [misplaced-statement]
// err: multiclass A { class Inner; }
// err:                ^
// err: fail_misplaced_statements.td:2:16: error: a multiclass cannot hold a deftype [misplaced-statement]
// err: multiclass B { deftype T = int; }
// err:                ^
// err: fail_misplaced_statements.td:3:16: error: a multiclass cannot hold a defset [misplaced-statement]
// err: multiclass C { defset list<int> S = {} }
// err:                ^
// err: fail_misplaced_statements.td:4:20: error: a 'foreach' or an 'if' cannot hold a class [misplaced-statement]
// err: foreach i = [1] in class InLoop;
// err:                    ^
// err: fail_misplaced_statements.td:5:11: error: a 'foreach' or an 'if' cannot hold a multiclass [misplaced-statement]
// err: if 1 then multiclass InIf { def x; }
// err:           ^
