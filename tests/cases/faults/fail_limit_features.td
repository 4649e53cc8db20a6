// ARGS: -gen-subtarget
// DIFFERS: where this limit is checked, and the place of its error, are Tablewright's own.
include "../inputs/tiny.td"

def Nop : Op<(outs), (ins)>;
foreach i = 0...383 in def F#i : SubtargetFeature<"f"#i, "F"#i, "true", "">;

// EXPECTED
// err: fail_limit_features.td:6:28: error: LLVM's 'FeatureBitset' has room for 383 features, but there are 384 [too-many-features]
// err: foreach i = 0...383 in def F#i : SubtargetFeature<"f"#i, "F"#i, "true", "">;
// err:                            ^
