// ARGS: -gen-subtarget
// DIFFERS: where this limit is checked, and the place of its error, are Tablewright's own.
include "../inputs/tiny.td"

def Nop : Op<(outs), (ins)>;
foreach i = 0...32 in def Mode#i : HwMode<[]>;

// EXPECTED
// err: fail_limit_modes.td:6:27: error: a subtarget has room for 32 hardware modes [too-many-modes]
// err: foreach i = 0...32 in def Mode#i : HwMode<[]>;
// err:                           ^
