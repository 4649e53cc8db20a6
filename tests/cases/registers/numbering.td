// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// SHOW: enum : unsigned
// By position, then by the number of runs of digits and of letters, then by letters and by numbers.
// Each set of tuples follows, in the same order.
include "bank.td"

def lo : Index<32>;
def hi : Index<32, 32>;
foreach name = ["R10", "R9", "R01", "SP", "A2", "R1H", "R2B"] in def name : Reg;
def LAST : Reg { let PositionOrder = 1; }
def Z9 : Reg { let PositionOrder = -1; }
def Second : RegisterTuples<[lo, hi], [(add A2), (add SP)]>;
def First : RegisterTuples<[lo, hi], [(add R10, R9), (add R01, R10, SP)]>;
def Regs : Class<i32, (add R9, R10)>;

// EXPECTED
// out: enum : unsigned {
// out:   NoRegister,
// out:   Z9 = 1,
// out:   SP = 2,
// out:   A2 = 3,
// out:   R9 = 4,
// out:   R01 = 5,
// out:   R10 = 6,
// out:   R2B = 7,
// out:   R1H = 8,
// out:   LAST = 9,
// out:   R9_R10 = 10,
// out:   R10_R01 = 11,
// out:   A2_SP = 12,
// out:   NUM_TARGET_REGS // 13
// out: };
