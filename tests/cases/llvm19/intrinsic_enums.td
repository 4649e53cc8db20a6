// ARGS: -gen-intrinsic-enums -intrinsic-prefix=wren
// EXPECT: reference
include "../ir/inputs/plain_intrinsics.td"

// EXPECTED
