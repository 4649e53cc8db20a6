// A column needs one value for each field.
// ARGS: -gen-instr-info
include "inputs/senses.td"

def Add : Related<"add", "none">;
def predicated : BySense<[["yes", "no"]]>;

// EXPECTED
// err: fail_mapping_width.td:6:5: error: a column in the ValueCols of 'predicated' needs a value for each of the ColFields, but has 2 for 1 [mapping-column-width]
// err: def predicated : BySense<[["yes", "no"]]>;
// err:     ^
// err: fail_mapping_width.td:6:18: note: 'ValueCols' was set here
// err: def predicated : BySense<[["yes", "no"]]>;
// err:                  ^
