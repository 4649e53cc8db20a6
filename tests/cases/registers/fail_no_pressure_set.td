// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "bank.td"

def R : Reg;
def Regs : Class<i32, (add R)> { let isAllocatable = false; }

// EXPECTED
// err: fail_no_pressure_set.td:1:1: error: register pressure needs a class that is allocatable, has real registers and leaves 'GeneratePressureSet' on [no-pressure-set]
// err: // ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// err: ^
