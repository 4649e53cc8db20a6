// ARGS: -gen-x86-fold-tables
// DIFFERS: the reference crashes unless every instruction that it has listed exists.
include "inputs/x86.td"

def VNEGrr : I<1, FromRegister, "vneg", (outs VR128X:$d), (ins VR128X:$s)>, Evex;
def VNEGrmb : I<1, FromMemory, "vneg", (outs VR128X:$d), (ins f128mem:$s)>, Broadcast;

// EXPECTED
// err: fail_x86_folds.td:6:5: error: 'VNEGrmb' broadcasts, so it needs a source of one element and not 'f128mem' [bad-x86-broadcast]
// err: def VNEGrmb : I<1, FromMemory, "vneg", (outs VR128X:$d), (ins f128mem:$s)>, Broadcast;
// err:     ^
