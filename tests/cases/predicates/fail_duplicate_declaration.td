// ARGS: -gen-subtarget
include "../inputs/predicated.td"

def Mine : STIPredicateDecl<"isZeroIdiom">;

// EXPECTED
// err: fail_duplicate_declaration.td:4:5: error: a second STIPredicateDecl is called 'isZeroIdiom' [duplicate-predicate-function]
// err: def Mine : STIPredicateDecl<"isZeroIdiom">;
// err:     ^
// err: llvm/Target/TargetInstrPredicate.td:400:5: note: this is the first
// err: def IsZeroIdiomDecl : STIPredicateDecl<"isZeroIdiom">;
// err:     ^
