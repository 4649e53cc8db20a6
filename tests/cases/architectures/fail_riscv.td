// ARGS: -gen-riscv-target-def
// DIFFERS: the reference only asserts these, so a release build writes "rv0" and shares the bit.
include "inputs/riscv.td"

def Neither : RISCVProfile<"neither", [I]>;
def Both : RISCVProcessorModel<"both", [Narrow, Wide, I]>;
def M : RISCVExtension<"m">, RISCVExtensionBitmask<0, 8>;

// EXPECTED
// err: fail_riscv.td:5:5: error: 'Neither' must list one of the features "32bit" and "64bit" [unknown-xlen]
// err: def Neither : RISCVProfile<"neither", [I]>;
// err:     ^
// err: fail_riscv.td:6:5: error: 'Both' must list one of the features "32bit" and "64bit" [unknown-xlen]
// err: def Both : RISCVProcessorModel<"both", [Narrow, Wide, I]>;
// err:     ^
// err: fail_riscv.td:7:5: error: bit 8 of group 0 is taken [duplicate-extension-bit]
// err: def M : RISCVExtension<"m">, RISCVExtensionBitmask<0, 8>;
// err:     ^
// err: inputs/riscv.td:28:5: note: 'I' has it
// err: def I : RISCVExtension<"i", 2>, RISCVExtensionBitmask<0, 8>;
// err:     ^
