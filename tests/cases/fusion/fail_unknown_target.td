// ARGS: -gen-macro-fusion-pred
include "../inputs/predicated.td"

def third_fusion_target : FusionTarget;
def Pair : Fusion<"pair", "HasPair", "", [FusionPredicate<third_fusion_target>]>;

// EXPECTED
// err: fail_unknown_target.td:4:5: error: a fusion tests its first instruction, its second or both, and 'third_fusion_target' is none of these [unknown-fusion-target]
// err: def third_fusion_target : FusionTarget;
// err:     ^
