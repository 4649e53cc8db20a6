// ARGS: -gen-register-info
// DIFFERS: where this limit is checked, and the place of its error, are Tablewright's own.
include "../inputs/tiny.td"

foreach i = 0...65535 in def R#i : Register<"r">;

// EXPECTED
// err: fail_limit_registers.td:5:30: error: the number of 'R65533' is 65536, but LLVM's register number holds only 0 to 65535 [too-many-registers]
// err: foreach i = 0...65535 in def R#i : Register<"r">;
// err:                              ^
