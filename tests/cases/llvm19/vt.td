// ARGS: -gen-vt
// EXPECT: reference
include "llvm/CodeGen/ValueTypes.td"

// EXPECTED
