// ARGS: -gen-intrinsic-enums
include "inputs/intrinsics.td"

def hop : Intrinsic<[]>;
def int_bare : Intrinsic<[], [], [], "bare">;
let TargetPrefix = "wren" in def int_wrench_turn : Intrinsic<[]>;
let TargetPrefix = "x.y" in def int_x_y_z : Intrinsic<[]>;

// EXPECTED
// err: fail_intrinsic_names.td:4:5: error: 'hop' is an intrinsic, so it must start with 'int_' [bad-intrinsic-name]
// err: def hop : Intrinsic<[]>;
// err:     ^
// err: fail_intrinsic_names.td:5:5: error: 'int_bare' is called 'bare', which must start with 'llvm.' [bad-intrinsic-name]
// err: def int_bare : Intrinsic<[], [], [], "bare">;
// err:     ^
// err: fail_intrinsic_names.td:6:34: error: 'int_wrench_turn' is called 'llvm.wrench.turn', which must start with 'llvm.wren.' [bad-intrinsic-name]
// err: let TargetPrefix = "wren" in def int_wrench_turn : Intrinsic<[]>;
// err:                                  ^
// err: fail_intrinsic_names.td:7:33: error: the TargetPrefix of 'int_x_y_z' must be one word, but is 'x.y' [bad-intrinsic-name]
// err: let TargetPrefix = "x.y" in def int_x_y_z : Intrinsic<[]>;
// err:                                 ^
