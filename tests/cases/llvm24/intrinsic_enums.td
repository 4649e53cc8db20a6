// ARGS: -gen-intrinsic-enums -DDEVELOPMENT_TREE
// SHOW: #ifdef GET_INTRINSIC_ANYKIND_ENUMS
// SHOW: enum AnyKind
include "../ir/inputs/plain_intrinsics.td"

def AnyKindVectorConstraint { int Scalar = 2; }
def AnyKindElementConstraint { int Float = 2; }

// EXPECTED
// out: #ifdef GET_INTRINSIC_ANYKIND_ENUMS
// out: #undef GET_INTRINSIC_ANYKIND_ENUMS
// out: enum AnyKindVectorConstraint {
// out:   VC_Scalar = 2,
// out: };
// out: enum AnyKindElementConstraint {
// out:   EC_Float = 2,
// out: };
