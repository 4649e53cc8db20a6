// Each mapping is malformed in another way.
// ARGS: -gen-instr-info
include "inputs/senses.td"

def Add : Related<"add", "none">;
def a : BySense<[]>;

def c : BySense<[["yes"]]> { let KeyCol = []; }
def d : BySense<[["yes"]]> { let FilterClass = "Unrelated"; }
def e : BySense<[["yes"]]> { let ColFields = ["Sence"]; }

// EXPECTED
// err: fail_bad_mappings.td:6:5: error: 'a' needs at least one column in its ValueCols [no-mapping-columns]
// err: def a : BySense<[]>;
// err:     ^
// err: fail_bad_mappings.td:8:5: error: a column in the KeyCol of 'c' needs a value for each of the ColFields, but has 0 for 1 [mapping-column-width]
// err: def c : BySense<[["yes"]]> { let KeyCol = []; }
// err:     ^
// err: fail_bad_mappings.td:8:34: note: 'KeyCol' was set here
// err: def c : BySense<[["yes"]]> { let KeyCol = []; }
// err:                                  ^
// err: fail_bad_mappings.td:9:5: error: the FilterClass of 'd' is 'Unrelated', which is no class [missing-class]
// err: def d : BySense<[["yes"]]> { let FilterClass = "Unrelated"; }
// err:     ^
// err: fail_bad_mappings.td:5:5: error: 'Add' has no field 'Sence' to place it in 'e'; did you mean 'Sense'? [missing-mapping-field]
// err: def Add : Related<"add", "none">;
// err:     ^
// err: fail_bad_mappings.td:10:5: note: 'e' is defined here
// err: def e : BySense<[["yes"]]> { let ColFields = ["Sence"]; }
// err:     ^
