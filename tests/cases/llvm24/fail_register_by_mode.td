// ARGS: -gen-register-info
include "inputs/register_by_mode.td"

def Stray : RegisterByHwMode<Low, [DefaultMode, Wide], [R0, R3]>;

// EXPECTED
// err: fail_register_by_mode.td:4:5: error: in the mode 'Wide', 'Stray' is 'R3', which is not in 'Low' [register-not-member]
// err: def Stray : RegisterByHwMode<Low, [DefaultMode, Wide], [R0, R3]>;
// err:     ^
