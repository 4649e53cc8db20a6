// ARGS: -gen-directive-decl
// EXPECT: reference
include "llvm/Frontend/OpenMP/OMP.td"

// EXPECTED
