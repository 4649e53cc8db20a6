// ARGS: -gen-intrinsic-impl
// EXPECT: reference
include "llvm/IR/Intrinsics.td"

// EXPECTED
