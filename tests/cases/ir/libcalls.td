// DIFFERS: of two routines for one libcall, the reference keeps only the first.
// ARGS: -gen-runtime-libcalls
// SHOW: enum LibcallImpl
// SHOW: // Bare
include "llvm/IR/RuntimeLibcallsImpl.td"

def DIV : RuntimeLibcall;
def MUL : RuntimeLibcall;
def divide : RuntimeLibcallImpl<DIV>;
def divide_soft : RuntimeLibcallImpl<DIV, "divide">;
def multiply : RuntimeLibcallImpl<MUL, "__mul">;
def multiply_fast : RuntimeLibcallImpl<MUL>;

def isBare : RuntimeLibcallPredicate<"TT.isBare()">;
def isHosted : RuntimeLibcallPredicate<"TT.isHosted()">;
def isSoft : RuntimeLibcallPredicate<"FloatABI == FloatABI::Soft">;

// Both ways to multiply are in the first mask, though only one is in the list after it.
let DefaultLibcallCallingConv = ARM_AAPCS in
def Bare : SystemRuntimeLibrary<isBare, (add multiply_fast, multiply,
    AvailableIf<divide_soft, isSoft>, LibcallsWithCC<(add divide), FASTCC>)>;

// Too many groups of one condition for `std::sort` to leave them in order.
foreach i = 0...17 in {
  def CC#i : LibcallCallingConv<!cast<string>(i)>;
  def step#i : RuntimeLibcallImpl<MUL>;
}
def Hosted : SystemRuntimeLibrary<isHosted, (add !foreach(i, !range(18),
    LibcallsWithCC<(add !cast<RuntimeLibcallImpl>("step"#i)), !cast<LibcallCallingConv>("CC"#i)>))>;

// EXPECTED
// out: enum LibcallImpl : unsigned short {
// out:   Unsupported = 0,
// out:   impl_multiply = 1, // __mul
// out:   impl_divide = 2, // divide
// out:   impl_divide_soft = 3, // divide
// out:   impl_multiply_fast = 4, // multiply_fast
// out:   impl_step0 = 5, // step0
// out:   impl_step1 = 6, // step1
// out:   impl_step10 = 7, // step10
// out:   impl_step11 = 8, // step11
// out:   impl_step12 = 9, // step12
// out:   impl_step13 = 10, // step13
// out:   impl_step14 = 11, // step14
// out:   impl_step15 = 12, // step15
// out:   impl_step16 = 13, // step16
// out:   impl_step17 = 14, // step17
// out:   impl_step2 = 15, // step2
// out:   impl_step3 = 16, // step3
// out:   impl_step4 = 17, // step4
// out:   impl_step5 = 18, // step5
// out:   impl_step6 = 19, // step6
// out:   impl_step7 = 20, // step7
// out:   impl_step8 = 21, // step8
// out:   impl_step9 = 22, // step9
// out: };
// out: constexpr size_t NumLibcallImpls = 23;
// out:   // Bare
// out:   if (TT.isBare()) {
// out:     const CallingConv::ID DefaultCC = CallingConv::ARM_AAPCS;
// out:     for (CallingConv::ID &Entry : LibcallImplCallingConvs) { Entry = DefaultCC; }
// out:     static constexpr LibcallImplBitset SystemAvailableImpls({
// out:       0x00000000000016
// out:     });
// out:     AvailableLibcallImpls = SystemAvailableImpls;
// out:     static const RTLIB::LibcallImpl LibraryCalls[] = {
// out:       RTLIB::impl_multiply_fast,
// out:       RTLIB::impl_multiply,
// out:     };
// out:     for (const RTLIB::LibcallImpl Impl : LibraryCalls) {
// out:       setAvailable(Impl);
// out:     }
// out:     static const RTLIB::LibcallImpl LibraryCalls_AlwaysAvailable_FASTCC[] = {
// out:       RTLIB::impl_divide,
// out:     };
// out:     for (const RTLIB::LibcallImpl Impl : LibraryCalls_AlwaysAvailable_FASTCC) {
// out:       setAvailable(Impl);
// out:       setLibcallImplCallingConv(Impl, CallingConv::Fast);
// out:     }
// out:     if (FloatABI == FloatABI::Soft) {
// out:       static const RTLIB::LibcallImpl LibraryCalls_isSoft[] = {
// out:         RTLIB::impl_divide_soft,
// out:       };
// out:       for (const RTLIB::LibcallImpl Impl : LibraryCalls_isSoft) {
// out:         setAvailable(Impl);
// out:       }
// out:     }
// out:     return;
// out:   }
