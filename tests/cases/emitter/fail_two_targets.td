// There must be only one target.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def Twin : Target { let InstructionSet = TinyInfo; }

// EXPECTED
// err: fail_two_targets.td:5:5: error: 'Twin' is a second 'Target'; a description has only one [several-targets]
// err: def Twin : Target { let InstructionSet = TinyInfo; }
// err:     ^
// err: ../inputs/tiny.td:9:5: note: 'Tiny' is the other
// err: def Tiny : Target { let InstructionSet = TinyInfo; }
// err:     ^
