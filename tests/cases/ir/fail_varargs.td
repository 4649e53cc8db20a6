// ARGS: -gen-intrinsic-impl
// DIFFERS: the reference writes signatures that LLVM misreads.
include "inputs/intrinsics.td"

def int_early : Intrinsic<[], [llvm_vararg_ty, llvm_i32_ty]>;
def int_result : Intrinsic<[llvm_vararg_ty]>;

// EXPECTED
// err: fail_varargs.td:5:5: error: 'int_early' can have 'llvm_vararg_ty' only as its last parameter [bad-intrinsic-types]
// err: def int_early : Intrinsic<[], [llvm_vararg_ty, llvm_i32_ty]>;
// err:     ^
// err: fail_varargs.td:6:5: error: 'int_result' can have 'llvm_vararg_ty' only as its last parameter [bad-intrinsic-types]
// err: def int_result : Intrinsic<[llvm_vararg_ty]>;
// err:     ^
