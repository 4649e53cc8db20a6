// ARGS: -gen-target-library-info
// DIFFERS: the reference writes a table that does not compile.
include "llvm/Analysis/TargetLibraryInfoImpl.td"

def long_winded : TargetLibCall<!interleave(!listsplat("name", 64), ""), Void>;

// EXPECTED
// err: fail_library_info.td:5:5: error: the symbol's length of 'long_winded' is 256, but LLVM's table of functions holds only 0 to 255 [table-too-large]
// err: def long_winded : TargetLibCall<!interleave(!listsplat("name", 64), ""), Void>;
// err:     ^
