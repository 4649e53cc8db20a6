// ARGS: -gen-macro-fusion-pred
// DIFFERS: the reference crashes.
include "../inputs/predicated.td"

def Liar : CheckNot<TruePred> { let Pred = Liar; }
def Pair : Second<"pair", Liar>;

// EXPECTED
// err: fail_cycle.td:5:5: error: 'Liar' is defined in terms of itself [predicate-cycle]
// err: def Liar : CheckNot<TruePred> { let Pred = Liar; }
// err:     ^
