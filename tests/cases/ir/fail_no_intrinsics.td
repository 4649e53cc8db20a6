// ARGS: -gen-intrinsic-impl -DTEST_INTRINSICS_SUPPRESS_DEFS
// DIFFERS: the reference writes arrays with no element, which C++ does not allow.
include "llvm/IR/Intrinsics.td"

// EXPECTED
// err: fail_no_intrinsics.td:1:1: error: the description defines no Intrinsic [no-intrinsics]
// err: // ARGS: -gen-intrinsic-impl -DTEST_INTRINSICS_SUPPRESS_DEFS
// err: ^
