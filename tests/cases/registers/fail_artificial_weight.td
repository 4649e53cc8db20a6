// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// DIFFERS: llvm-tblgen never ends.
include "bank.td"

def R : Reg;
def GHOST : Reg { let isArtificial = true; }
def Regs : Class<i32, (add R, GHOST)>;

// EXPECTED
// err: fail_artificial_weight.td:6:5: error: 'GHOST' can never weigh as much as the registers that it shares allocatable classes with, as when it is artificial or they contain it [unbalanced-weights]
// err: def GHOST : Reg { let isArtificial = true; }
// err:     ^
