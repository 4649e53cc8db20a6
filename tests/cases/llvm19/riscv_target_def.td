// ARGS: -gen-riscv-target-def -I $ROOT/tests/cases/architectures
// EXPECT: reference
include "inputs/riscv.td"

def A : RISCVExtension<"a", 2>, RISCVExtensionBitmask<1, 0>;
def SMALL : RISCVProcessorModel<"small", [Narrow, I, A]>;

// EXPECTED
