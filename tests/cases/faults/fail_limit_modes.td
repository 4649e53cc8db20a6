// ARGS: -gen-subtarget
// DIFFERS: where this limit is checked, and the place of its error, are Tablewright's own.
include "../inputs/tiny.td"

def Nop : Op<(outs), (ins)>;
foreach i = 0...32 in def Mode#i : HwMode<[]>;

// EXPECTED
// err: fail_limit_modes.td:6:27: error: the number of 'Mode32' is 33, but LLVM's set of hardware modes holds only 0 to 32 [too-many-modes]
// err: foreach i = 0...32 in def Mode#i : HwMode<[]>;
// err:                           ^
