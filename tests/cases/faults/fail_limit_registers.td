// ARGS: -gen-register-info
// DIFFERS: where this limit is checked, and the place of its error, are Tablewright's own.
include "../inputs/tiny.td"

foreach i = 0...65535 in def R#i : Register<"r">;

// EXPECTED
// err: fail_limit_registers.td:5:30: error: 'R65533' is past the 65535 registers that fit LLVM's tables [too-many-registers]
// err: foreach i = 0...65535 in def R#i : Register<"r">;
// err:                              ^
