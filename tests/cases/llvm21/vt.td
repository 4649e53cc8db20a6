// DIFFERS: the reference makes a tuple of one vector, three times as long.
// ARGS: -gen-vt
// SHOW: GET_VT_ATTR(
// SHOW: GET_VT_EVT(
include "../ir/inputs/value_types.td"

let isRISCVVecTuple = true, NF = 3 in def triple : ValueType<48> { int Value = 300; }
def i8 : Integer<8> { int Value = 299; }

// EXPECTED
// out: GET_VT_ATTR(i8, 299, 8, 0, 3, 0, 0, 0, 0, 0, 0, INVALID_SIMPLE_VALUE_TYPE)
// out: GET_VT_ATTR(triple, 300, 48, 0, 0, 0, 0, 0, 1, 3, 0, INVALID_SIMPLE_VALUE_TYPE)
// out: GET_VT_EVT(i8, Type::getInt8Ty(Context))
// out: GET_VT_EVT(triple, TargetExtType::get(Context, "riscv.vector.tuple", ScalableVectorType::get(Type::getInt8Ty(Context), 2), 3))
