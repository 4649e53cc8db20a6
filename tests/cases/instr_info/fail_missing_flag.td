// A later pattern, or one with several instructions, needs a flag that none has.
// ARGS: -gen-instr-info
include "inputs/base.td"

def Swap : Unary<[(set Reg:$rd, (bswap Reg:$ra))]>;
def Count : Unary { let hasSideEffects = false; }
def : Pat<(i32 (load Reg:$a)), (Swap Reg:$a)>;
def : Pat<(i32 (zextloadi8 Reg:$a)), (Swap (Count Reg:$a))>;

// EXPECTED
// err: fail_missing_flag.td:7:1: error: this pattern loads, but no instruction that it selects has mayLoad [pattern-needs-flag]
// err: def : Pat<(i32 (load Reg:$a)), (Swap Reg:$a)>;
// err: ^
// err: fail_missing_flag.td:5:5: note: 'Swap' takes mayLoad from this, its first pattern
// err: def Swap : Unary<[(set Reg:$rd, (bswap Reg:$ra))]>;
// err:     ^
// err: fail_missing_flag.td:8:1: error: this pattern loads, but no instruction that it selects has mayLoad [pattern-needs-flag]
// err: def : Pat<(i32 (zextloadi8 Reg:$a)), (Swap (Count Reg:$a))>;
// err: ^
// err: fail_missing_flag.td:5:5: note: 'Swap' takes mayLoad from this, its first pattern
// err: def Swap : Unary<[(set Reg:$rd, (bswap Reg:$ra))]>;
// err:     ^
// err: fail_missing_flag.td:6:5: note: it selects 'Count'
// err: def Count : Unary { let hasSideEffects = false; }
// err:     ^
