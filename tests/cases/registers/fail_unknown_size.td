// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Large : HwMode<[]>;
def Bad : Class<ValueTypeByHwMode<[DefaultMode, Large], [i32, i64]>, (add S0)>;

// EXPECTED
// err: fail_unknown_size.td:5:5: error: the first type of 'Bad' depends on the hardware mode, so the class needs a 'Size', or 'RegInfos' with a default [unknown-class-size]
// err: def Bad : Class<ValueTypeByHwMode<[DefaultMode, Large], [i32, i64]>, (add S0)>;
// err:     ^
