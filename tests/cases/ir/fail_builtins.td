// ARGS: -gen-intrinsic-impl
include "inputs/intrinsics.td"

def int_hop : Intrinsic<[]>, ClangBuiltin<"__hop">;
def int_jump : Intrinsic<[]>, ClangBuiltin<"__hop">;
// Each target has a table of its own.
let TargetPrefix = "wren" in def int_wren_hop : Intrinsic<[]>, ClangBuiltin<"__hop">;

// EXPECTED
// err: fail_builtins.td:5:5: error: 'int_jump' and 'int_hop' both have the ClangBuiltin '__hop' [repeated-builtin]
// err: def int_jump : Intrinsic<[]>, ClangBuiltin<"__hop">;
// err:     ^
// err: fail_builtins.td:4:5: note: the other is defined here
// err: def int_hop : Intrinsic<[]>, ClangBuiltin<"__hop">;
// err:     ^
