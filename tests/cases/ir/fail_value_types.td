// ARGS: -gen-vt
// DIFFERS: the reference asserts these, and without assertions it divides by zero.
include "inputs/value_types.td"

def i8 : Integer<8>;
def f8 : Float<8>;
def i16 : Integer<16>;
let isRISCVVecTuple = true in def none : ValueType<8>;

// EXPECTED
// err: fail_value_types.td:7:5: error: 'i16' belongs between FIRST_INTEGER_VALUETYPE and LAST_INTEGER_VALUETYPE, so it must be defined before 'f8' [scattered-value-types]
// err: def i16 : Integer<16>;
// err:     ^
// err: fail_value_types.td:6:5: note: that range ends here
// err: def f8 : Float<8>;
// err:     ^
// err: fail_value_types.td:6:5: error: IR has no type for 'f8', which must be made of integers or of floats of 16, 32, 64, 80 or 128 bits [type-not-in-ir]
// err: def f8 : Float<8>;
// err:     ^
// err: fail_value_types.td:8:35: error: 'none' is a tuple, so its NF must be above 0 [type-not-in-ir]
// err: let isRISCVVecTuple = true in def none : ValueType<8>;
// err:                                   ^
