// ARGS: -gen-subtarget
// DIFFERS: where this limit is checked, and the place of its error, are Tablewright's own.
include "../inputs/tiny.td"

def Nop : Op<(outs), (ins)>;
foreach i = 0...383 in def F#i : SubtargetFeature<"f"#i, "F"#i, "true", "">;

// EXPECTED
// err: fail_limit_features.td:6:28: error: the number, counting from 1, of 'F383' is 384, but LLVM's FeatureBitset holds only 0 to 383 [too-many-features]
// err: foreach i = 0...383 in def F#i : SubtargetFeature<"f"#i, "F"#i, "true", "">;
// err:                            ^
