// ARGS: -gen-macro-fusion-pred
// EXPECT: reference
include "../subtarget/inputs/cores.td"

def Pair : Fusion<"pair", "HasPair", "", [SameReg<0, 1>]>;

// EXPECTED
