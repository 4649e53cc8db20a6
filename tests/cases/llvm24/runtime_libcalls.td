// DIFFERS: the reference leaves the parentheses off 'isApple', so that any Mac has the library.
// ARGS: -gen-runtime-libcalls
// SHOW: // Desktop
include "../ir/inputs/libcalls.td"

def all_of;
def any_of;
def not;
class LibcallPredicate<code test> { code Cond = test; }
def isApple : LibcallPredicate<"TT.isMac() || TT.isPhone()">;
def isWide : LibcallPredicate<"TT.isWide(1 || 2)">;
def isDesktop : Condition {
  let CondDag = (all_of (any_of isApple), isWide, (any_of isApple, (not (all_of isWide, isWide))));
}
def Desktop : SystemRuntimeLibrary<isDesktop, (add Terms<multiply, Fast>, Terms<divide, Cold>)>;

// EXPECTED
// out:   // Desktop
// out:   if ((TT.isMac() || TT.isPhone()) && TT.isWide(1 || 2) && (TT.isMac() || TT.isPhone() || !(TT.isWide(1 || 2) && TT.isWide(1 || 2)))) {
// out:     static constexpr LibcallImplBitset SystemAvailableImpls({
// out:       0x0000000000000c
// out:     });
// out:     AvailableLibcallImpls = SystemAvailableImpls;
// out:     static const RTLIB::LibcallImpl LibraryCalls_Always_Cold[] = {
// out:       RTLIB::impl_divide,
// out:     };
// out:     for (const RTLIB::LibcallImpl Impl : LibraryCalls_Always_Cold) {
// out:       setAvailable(Impl);
// out:       setLibcallImplCallingConv(Impl, CallingConv::Cold);
// out:     }
// out:     static const RTLIB::LibcallImpl LibraryCalls_Always_Fast[] = {
// out:       RTLIB::impl_multiply,
// out:     };
// out:     for (const RTLIB::LibcallImpl Impl : LibraryCalls_Always_Fast) {
// out:       setAvailable(Impl);
// out:       setLibcallImplCallingConv(Impl, CallingConv::Fast);
// out:     }
// out:     return;
// out:   }
