// ARGS: -gen-macro-fusion-pred
// DIFFERS: the reference crashes.
include "../inputs/predicated.td"

def Vague : MCInstPredicate;
def Pair : Second<"pair", Vague>;

// EXPECTED
// err: fail_tests_nothing.td:5:5: error: 'Vague' tests nothing: derive it from a class such as CheckOpcode or CheckAll [unknown-predicate]
// err: def Vague : MCInstPredicate;
// err:     ^
