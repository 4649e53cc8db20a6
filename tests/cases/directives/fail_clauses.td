// ARGS: -gen-directive-decl
include "inputs/language.td"

def Wait : Word<"wait">;
def Twice : Step<"twice", AS_None> {
  let allowedClauses = [VersionedClause<Wait>];
  let requiredClauses = [VersionedClause<Wait>];
}
def Silent : Directive<[]>;
def Late : Directive<[Spelling<"late", 0x100000000>]>;

// EXPECTED
// err: fail_clauses.td:10:23: error: the minVersion of 'anonymous_3' is 4294967296, but LLVM's table of directives holds only -2147483648 to 2147483647 [number-too-large]
// err: def Late : Directive<[Spelling<"late", 0x100000000>]>;
// err:                       ^
// err: fail_clauses.td:9:5: error: 'Silent' has no spelling [no-spelling]
// err: def Silent : Directive<[]>;
// err:     ^
// err: fail_clauses.td:5:5: error: 'Twice' has 'Wait' in 'allowedClauses', and again in 'requiredClauses' [repeated-clause]
// err: def Twice : Step<"twice", AS_None> {
// err:     ^
// err: fail_clauses.td:7:7: note: 'requiredClauses' was set here
// err:   let requiredClauses = [VersionedClause<Wait>];
// err:       ^
