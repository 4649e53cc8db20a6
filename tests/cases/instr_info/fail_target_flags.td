// TSFlags must be known.
// ARGS: -gen-instr-info
include "inputs/base.td"

def Nop : Op<(outs), (ins)> { let TSFlags{2} = ?; }

// EXPECTED
// err: fail_target_flags.td:5:5: error: the TSFlags of 'Nop' must be a number of 64 bits, but bit 2 is not known [unknown-target-flags]
// err: def Nop : Op<(outs), (ins)> { let TSFlags{2} = ?; }
// err:     ^
// err: fail_target_flags.td:5:35: note: 'TSFlags' was last set here
// err: def Nop : Op<(outs), (ins)> { let TSFlags{2} = ?; }
// err:                                   ^
