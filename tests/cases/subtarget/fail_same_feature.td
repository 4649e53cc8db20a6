// Two features with one name.
// ARGS: -gen-subtarget
include "inputs/cores.td"

def F : SubtargetFeature<"f", "A", "true", "">;
def G : SubtargetFeature<"f", "B", "true", "">;

// EXPECTED
// err: fail_same_feature.td:6:5: error: there is already a feature named "f" [duplicate-name]
// err: def G : SubtargetFeature<"f", "B", "true", "">;
// err:     ^
// err: fail_same_feature.td:5:5: note: this one has the name
// err: def F : SubtargetFeature<"f", "A", "true", "">;
// err:     ^
