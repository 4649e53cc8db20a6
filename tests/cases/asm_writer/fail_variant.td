// ARGS: -gen-asm-writer
// DIFFERS: the reference cuts the number to 0.
include "llvm/Target/Target.td"

def Far : AsmWriter { let Variant = 0x100000000; }
def TinyInfo : InstrInfo;
def Tiny : Target { let InstructionSet = TinyInfo; let AssemblyWriters = [Far]; }

// EXPECTED
// err: fail_variant.td:5:5: error: the Variant of 'Far' is 4294967296, but LLVM's number of a variant holds only 0 to 2147483647 [does-not-fit]
// err: def Far : AsmWriter { let Variant = 0x100000000; }
// err:     ^
// err: fail_variant.td:5:27: note: 'Variant' gets its value here
// err: def Far : AsmWriter { let Variant = 0x100000000; }
// err:                           ^
