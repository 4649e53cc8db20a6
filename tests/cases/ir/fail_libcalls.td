// ARGS: -gen-runtime-libcalls
include "llvm/IR/RuntimeLibcallsImpl.td"

def DIV : RuntimeLibcall;
def divide : RuntimeLibcallImpl<DIV>;
def isBare : RuntimeLibcallPredicate<"TT.isBare()">;

def IfBare : AvailableIf<divide, isBare>;
def Fast : LibcallsWithCC<(add IfBare), FASTCC>;
def Nested : SystemRuntimeLibrary<isBare, (add Fast)>;
def Vague : SystemRuntimeLibrary<isBare, (add DIV)>;

// EXPECTED
// err: fail_libcalls.td:9:5: error: in 'Nested', two sets give 'divide' a predicate or a calling convention; only one may [libcall-in-two-sets]
// err: def Fast : LibcallsWithCC<(add IfBare), FASTCC>;
// err:     ^
// err: fail_libcalls.td:8:5: note: the other set is here
// err: def IfBare : AvailableIf<divide, isBare>;
// err:     ^
// err: fail_libcalls.td:11:5: error: 'Vague' lists 'DIV', which is no RuntimeLibcallImpl [not-a-libcall-routine]
// err: def Vague : SystemRuntimeLibrary<isBare, (add DIV)>;
// err:     ^
// err: fail_libcalls.td:4:5: note: it is defined here
// err: def DIV : RuntimeLibcall;
// err:     ^
