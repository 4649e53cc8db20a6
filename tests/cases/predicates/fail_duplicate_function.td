// ARGS: -gen-subtarget
include "../inputs/predicated.td"

def First : Function<"isCheap", TruePred>;
def Other : Function<"isCheap", FalsePred>;

// EXPECTED
// err: fail_duplicate_function.td:5:5: error: a second TIIPredicate is called 'isCheap' [duplicate-predicate-function]
// err: def Other : Function<"isCheap", FalsePred>;
// err:     ^
// err: fail_duplicate_function.td:4:5: note: this is the first
// err: def First : Function<"isCheap", TruePred>;
// err:     ^
