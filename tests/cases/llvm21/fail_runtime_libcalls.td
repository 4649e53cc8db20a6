// DIFFERS: the reference drops the second.
// ARGS: -gen-runtime-libcalls
include "../ir/inputs/libcalls.td"

def Bare : SystemRuntimeLibrary<isBare, (add divide, divide_soft)>;

// EXPECTED
// err: fail_runtime_libcalls.td:5:5: error: 'divide' and 'divide_soft' are both listed on the same terms for 'DIV', but LLVM 21 has room for only one [rival-libcall-routines]
// err: def Bare : SystemRuntimeLibrary<isBare, (add divide, divide_soft)>;
// err:     ^
