// Two instructions in one cell.
// ARGS: -gen-instr-info
include "inputs/senses.td"

def Add : Related<"add", "none">;
def AddIf : Related<"add", "yes">;
def AddWhen : Related<"add", "yes">;
def predicated : BySense<[["yes"]]>;

// EXPECTED
// err: fail_ambiguous_mapping.td:8:5: error: 'predicated' maps 'Add' to both 'AddIf' and 'AddWhen' in column [yes] [ambiguous-mapping]
// err: def predicated : BySense<[["yes"]]>;
// err:     ^
// err: fail_ambiguous_mapping.td:6:5: note: 'AddIf' is defined here
// err: def AddIf : Related<"add", "yes">;
// err:     ^
// err: fail_ambiguous_mapping.td:7:5: note: 'AddWhen' has the same RowFields and ColFields
// err: def AddWhen : Related<"add", "yes">;
// err:     ^
