// LLVM's classes for intrinsics, without its own intrinsics.
#define TEST_INTRINSICS_SUPPRESS_DEFS
include "llvm/IR/Intrinsics.td"
