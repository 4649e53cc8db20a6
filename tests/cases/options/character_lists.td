// Past 64 KiB, a pool of strings becomes a list of characters.
// ARGS: -gen-opt-parser-defs --long-string-literals=false
// EXPECT: reference
include "llvm/Option/OptParser.td"

def quoted : Flag<["-"], "say\"\\\t">;
def long : Flag<["-"], !interleave(!listsplat("0123456789abcdef", 4096), "")>;

// EXPECTED
