// ARGS: -gen-subtarget
// EXPECT: reference
include "../subtarget/inputs/before_22.td"

// EXPECTED
