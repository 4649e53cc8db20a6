// ARGS: -gen-directive-impl
// EXPECT: reference
include "llvm/Frontend/OpenACC/ACC.td"

def ACCC_Spare : Clause<"spare"> { let alternativeName = "unused"; }

// EXPECTED
