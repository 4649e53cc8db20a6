// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// SHOW: enum : unsigned
// Where the first register is an X86Reg, tuples are sorted in among the others.
include "bank.td"

class X86Reg : Reg;
def lo : Index<32>;
def hi : Index<32, 32>;
def K0 : X86Reg;
def K1 : X86Reg;
def LATE : X86Reg { let PositionOrder = 2; }
def Pairs : RegisterTuples<[lo, hi], [(add K0), (add K1)]>;
def Masks : Class<i32, (add K0, K1)>;

// EXPECTED
// out: enum : unsigned {
// out:   NoRegister,
// out:   K0 = 1,
// out:   K1 = 2,
// out:   K0_K1 = 3,
// out:   LATE = 4,
// out:   NUM_TARGET_REGS // 5
// out: };
