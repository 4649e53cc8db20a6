// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// DIFFERS: llvm-tblgen writes descriptors whose fields run into each other.
include "bank.td"

foreach i = 0...4096 in def R#i : Reg;
def Regs : Class<i32, (add R0)>;

// EXPECTED
// err: fail_too_many_units.td:5:29: error: the first unit of 'R4096' is 4096, but LLVM's register descriptor holds only 0 to 4095 [too-many-units]
// err: foreach i = 0...4096 in def R#i : Reg;
// err:                             ^
