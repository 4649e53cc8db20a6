include "inputs/outer.td"

// EXPECTED
// err: Included from fail_include_chain.td:1:
// err: Included from inputs/outer.td:2:
// err: inputs/inner.td:1:10: error: there is no class 'Regsiter'; did you mean 'Register'? [unknown-class]
// err: def R0 : Regsiter;
// err:          ^
