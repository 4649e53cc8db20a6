// Flags that are set must agree with the pattern.
// ARGS: -gen-instr-info
include "inputs/base.td"

def Load : Unary<[(set Reg:$rd, (load Reg:$ra))]> { let mayLoad = false; }
def Swap : Unary<[(set Reg:$rd, (bswap Reg:$ra))]> { let mayStore = true; }
// It may claim to load, or to have side effects, all the same.
def Count : Unary<[(set Reg:$rd, (ctpop Reg:$ra))]> { let mayLoad = true; let hasSideEffects = true; }

// EXPECTED
// err: fail_contradicted_flags.td:5:5: error: this pattern loads, but 'Load' has mayLoad = false [pattern-contradicts-flag]
// err: def Load : Unary<[(set Reg:$rd, (load Reg:$ra))]> { let mayLoad = false; }
// err:     ^
// err: fail_contradicted_flags.td:5:57: note: 'mayLoad' was set here
// err: def Load : Unary<[(set Reg:$rd, (load Reg:$ra))]> { let mayLoad = false; }
// err:                                                         ^
// err: fail_contradicted_flags.td:6:5: error: this pattern does not store, but 'Swap' has mayStore = true [pattern-contradicts-flag]
// err: def Swap : Unary<[(set Reg:$rd, (bswap Reg:$ra))]> { let mayStore = true; }
// err:     ^
// err: fail_contradicted_flags.td:6:58: note: 'mayStore' was set here
// err: def Swap : Unary<[(set Reg:$rd, (bswap Reg:$ra))]> { let mayStore = true; }
// err:                                                          ^
