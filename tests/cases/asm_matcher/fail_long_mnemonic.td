// ARGS: -gen-asm-matcher
// DIFFERS: the reference writes a length that is negative as a `char`.
include "inputs/base.td"

def Tiny : Parsed;
def Longest : Op<!interleave(!listsplat("g", 127), "")>;
def TooLong : Op<!interleave(!listsplat("h", 128), "")>;

// EXPECTED
// err: fail_long_mnemonic.td:7:5: error: the length of the mnemonic of 'TooLong' is 128, but LLVM's table of mnemonics holds only 0 to 127 [unmatchable-syntax]
// err: def TooLong : Op<!interleave(!listsplat("h", 128), "")>;
// err:     ^
