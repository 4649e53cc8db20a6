// ARGS: -gen-intrinsic-impl
// SHOW: ::printImmArg(
// DIFFERS: the reference prints a lone "=" before the value.
include "inputs/intrinsics.td"

def int_a : Intrinsic<[], [llvm_i32_ty], [ArgInfo<ArgIndex<0>, [ImmArgPrinter<"printMode">]>]>;

// EXPECTED
// out: void Intrinsic::printImmArg(ID IID, unsigned ArgIdx, raw_ostream &OS, const Constant *ImmArgVal) {
// out:   using namespace Intrinsic;
// out:   switch (IID) {
// out:     case a: switch (ArgIdx) {
// out:       case 0:
// out:         printMode(OS, ImmArgVal);
// out:         return;
// out:     } break;
// out:     default: break;
// out:   }
// out: }
