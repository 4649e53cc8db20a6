// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Twin : Whole<[s1, s0], [S1, S0]>;

// EXPECTED
// err: Included from fail_twins.td:2:
// err: inputs/nested.td:11:7: error: 'D0' and 'Twin' have the same parts, so each contains the other [twin-registers]
// err:   def D#i : Whole<[s0, s1], [!cast<Register>("S"#!mul(i, 2)), !cast<Register>("S"#!add(i, i, 1))]>;
// err:       ^
// err: fail_twins.td:4:5: note: if 'Twin' is only another name, make it an alias
// err: def Twin : Whole<[s1, s0], [S1, S0]>;
// err:     ^
