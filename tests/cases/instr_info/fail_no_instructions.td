// A target needs instructions of its own.
// ARGS: -gen-instr-info
include "inputs/base.td"


// EXPECTED
// err: Included from fail_no_instructions.td:3:
// err: Included from inputs/base.td:2:
// err: ../inputs/tiny.td:9:5: error: 'Tiny' needs instructions of its own, and a Namespace for them [no-instructions]
// err: def Tiny : Target { let InstructionSet = TinyInfo; }
// err:     ^
