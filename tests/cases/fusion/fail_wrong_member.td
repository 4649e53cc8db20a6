// ARGS: -gen-macro-fusion-pred
include "../inputs/predicated.td"

def Late : SecondFusionPredicate;
def Pair : Fusion<"pair", "HasPair", "", [Late]>;

// EXPECTED
// err: fail_wrong_member.td:4:5: error: 'Late' is not a test that a fusion can make of its second instruction [unknown-fusion-predicate]
// err: def Late : SecondFusionPredicate;
// err:     ^
