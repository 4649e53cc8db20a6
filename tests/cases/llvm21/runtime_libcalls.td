// DIFFERS: the reference gives the arrays of both conventions one name, which does not compile.
// ARGS: -gen-runtime-libcalls
// SHOW: enum LibcallImpl
// SHOW: DefaultLibcallImpls
// SHOW: // Bare
include "../ir/inputs/libcalls.td"

def Bare : SystemRuntimeLibrary<isBare, (add Terms<multiply, Fast>, Terms<divide, Cold>,
                                             Terms<divide_soft, ?, isSoft>)>;

// EXPECTED
// out: enum LibcallImpl : unsigned short {
// out:   Unsupported = 0,
// out:   divide = 1,
// out:   divide_soft = 2,
// out:   multiply = 3,
// out:   NumLibcallImpls = 4
// out: };
// out: const RTLIB::LibcallImpl llvm::RTLIB::RuntimeLibcallsInfo::DefaultLibcallImpls[RTLIB::UNKNOWN_LIBCALL + 1] = {
// out:   RTLIB::divide_soft,
// out:   RTLIB::Unsupported,
// out:   RTLIB::Unsupported
// out: };
// out: const char *const llvm::RTLIB::RuntimeLibcallsInfo::LibCallImplNames[RTLIB::NumLibcallImpls] = {
// out:   nullptr,
// out:   "div",
// out:   "__div",
// out:   "__mul",
// out: };
// out: const RTLIB::Libcall llvm::RTLIB::RuntimeLibcallsInfo::ImplToLibcall[RTLIB::NumLibcallImpls] = {
// out:   RTLIB::UNKNOWN_LIBCALL,
// out:   RTLIB::DIV, // div
// out:   RTLIB::DIV, // __div
// out:   RTLIB::MUL, // __mul
// out: };
// out:   // Bare
// out:   if (TT.isBare()) {
// out:     static const LibcallImplPair LibraryCalls_Always[] = {
// out:       {RTLIB::MUL, RTLIB::multiply},
// out:     };
// out:     for (const auto [Func, Impl] : LibraryCalls_Always) {
// out:       setLibcallImpl(Func, Impl);
// out:       setLibcallImplCallingConv(Impl, CallingConv::Fast);
// out:     }
// out:     static const LibcallImplPair LibraryCalls_Always_Cold[] = {
// out:       {RTLIB::DIV, RTLIB::divide},
// out:     };
// out:     for (const auto [Func, Impl] : LibraryCalls_Always_Cold) {
// out:       setLibcallImpl(Func, Impl);
// out:       setLibcallImplCallingConv(Impl, CallingConv::Cold);
// out:     }
// out:     if (TT.isSoft()) {
// out:       static const LibcallImplPair LibraryCalls_isSoft[] = {
// out:         {RTLIB::DIV, RTLIB::divide_soft},
// out:       };
// out:       for (const auto [Func, Impl] : LibraryCalls_isSoft) {
// out:         setLibcallImpl(Func, Impl);
// out:       }
// out:     }
// out:     return;
// out:   }
