// ARGS: -gen-register-info --long-string-literals=false -I $ROOT/tests/cases/registers/inputs
// SHOW: BankRegStrings[] =
include "bank.td"

def Upper : RegAltNameIndex;
def X : Reg;
def AX : Reg;
def Regs : Class<i32, (add X, AX)>;
def Empty : Class<i32, (add)>;

// EXPECTED
// out: extern const char BankRegStrings[] = {
// out:   /* 0 */ 'A', 'X', 0,
// out:   0
// out: };
