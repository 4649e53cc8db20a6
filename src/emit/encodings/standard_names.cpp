// C reserves whole families of names, such as `E` and a capital. Those hold many an instruction,
// like EOR or RISC-V's FLT_D, whose name need not change. So most families are listed in full.
#include "emit/encodings/standard_names.h"

#include <absl/container/flat_hash_set.h>
#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <array>
#include <string>

namespace tablewright {
namespace {

/// The names made of one word from each part. A word `-` is empty.
struct NameFamily {
  std::string_view starts;
  std::string_view middles = "-";
  std::string_view ends = "-";
};

constexpr auto kNameFamilies = std::to_array<NameFamily>({
    // Compilers, <assert.h>, <complex.h>, <stdarg.h>, <stddef.h> and the other small headers.
    {"i386 linux mips sparc unix I NDEBUG NULL assert complex errno imaginary noreturn offsetof "
     "setjmp va_arg va_copy va_end va_start ONCE_FLAG_INIT TSS_DTOR_ITERATIONS ATOMIC_FLAG_INIT"},
    {"ATOMIC_", "BOOL CHAR CHAR8_T CHAR16_T CHAR32_T INT LLONG LONG POINTER SHORT WCHAR_T",
     "_LOCK_FREE"},
    // <errno.h>
    {"E",
     "2BIG ACCES ADDRINUSE ADDRNOTAVAIL ADV AFNOSUPPORT AGAIN ALREADY BADE BADF BADFD BADMSG BADR "
     "BADRQC BADSLT BFONT BUSY CANCELED CHILD CHRNG COMM CONNABORTED CONNREFUSED CONNRESET DEADLK "
     "DEADLOCK DESTADDRREQ DOM DOTDOT DQUOT EXIST FAULT FBIG HOSTDOWN HOSTUNREACH HWPOISON IDRM "
     "ILSEQ INPROGRESS INTR INVAL IO ISCONN ISDIR ISNAM KEYEXPIRED KEYREJECTED KEYREVOKED L2HLT "
     "L2NSYNC L3HLT L3RST LIBACC LIBBAD LIBEXEC LIBMAX LIBSCN LNRNG LOOP MEDIUMTYPE MFILE MLINK "
     "MSGSIZE MULTIHOP NAMETOOLONG NAVAIL NETDOWN NETRESET NETUNREACH NFILE NOANO NOBUFS NOCSI "
     "NODATA NODEV NOENT NOEXEC NOKEY NOLCK NOLINK NOMEDIUM NOMEM NOMSG NONET NOPKG NOPROTOOPT "
     "NOSPC NOSR NOSTR NOSYS NOTBLK NOTCONN NOTDIR NOTEMPTY NOTNAM NOTRECOVERABLE NOTSOCK NOTSUP "
     "NOTTY NOTUNIQ NXIO OPNOTSUPP OVERFLOW OWNERDEAD PERM PFNOSUPPORT PIPE PROTO PROTONOSUPPORT "
     "PROTOTYPE RANGE REMCHG REMOTE REMOTEIO RESTART RFKILL ROFS SHUTDOWN SOCKTNOSUPPORT SPIPE "
     "SRCH SRMNT STALE STRPIPE TIME TIMEDOUT TOOMANYREFS TXTBSY UCLEAN UNATCH USERS WOULDBLOCK "
     "XDEV XFULL"},
    // <fenv.h>, <float.h> and <math.h>
    {"FE_",
     "ALL_EXCEPT DFL_ENV DFL_MODE DIVBYZERO DOWNWARD INEXACT INVALID NOMASK_ENV OVERFLOW TONEAREST "
     "TONEARESTFROMZERO TOWARDZERO UNDERFLOW UPWARD"},
    {"FLT_ DBL_ LDBL_ DEC_ DEC32_ DEC64_ DEC128_",
     "DECIMAL_DIG DIG EPSILON EVAL_METHOD HAS_SUBNORM INFINITY IS_IEC_60559 MANT_DIG MAX "
     "MAX_10_EXP MAX_EXP MIN MIN_10_EXP MIN_EXP NAN NORM_MAX RADIX ROUNDS SNAN TRUE_MIN"},
    {"FP_",
     "FAST_FMA FAST_FMAF FAST_FMAL ILOGB0 ILOGBNAN INFINITE INT_DOWNWARD INT_TONEAREST "
     "INT_TONEARESTFROMZERO INT_TOWARDZERO INT_UPWARD LLOGB0 LLOGBNAN NAN NORMAL SUBNORMAL ZERO"},
    {"HUGE_VAL HUGE_VAL_ SNAN", "- F L F32 F32X F64 F64X F128"},
    {"M_", "1_PI 2_PI 2_SQRTPI E LN10 LN2 LOG10E LOG2E PI PI_2 PI_4 SQRT1_2 SQRT2",
     "- f l f32 f32x f64 f64x f128"},
    {"DECIMAL_DIG INFINITY MATH_ERREXCEPT MATH_ERRNO MAXFLOAT NAN math_errhandling"},
    // <inttypes.h> and <limits.h>
    {"PRIB PRIX PRIb PRId PRIi PRIo PRIu PRIx SCNb SCNd SCNi SCNo SCNu SCNx", "- FAST LEAST",
     "8 16 32 64 MAX PTR"},
    {"BOOL CHAR LLONG LONG LONG_LONG SCHAR SHRT SSIZE UCHAR ULLONG ULONG ULONG_LONG USHRT",
     "_MAX _MIN _WIDTH"},
    {"AIO_PRIO_DELTA BC_BASE BC_DIM BC_SCALE BC_STRING CHARCLASS_NAME COLL_WEIGHTS DELAYTIMER "
     "EXPR_NEST HOST_NAME IOV LINE LOGIN_NAME MB_LEN MQ_PRIO NAME NGROUPS PATH RE_DUP RTSIG "
     "SEM_VALUE TTY_NAME XATTR_LIST XATTR_NAME XATTR_SIZE",
     "_MAX"},
    {"NL_", "ARG LANG MSG N SET TEXT", "MAX"},
    {"BITINT_MAXWIDTH CHAR_BIT LONG_BIT WORD_BIT MAX_CANON MAX_INPUT NZERO PIPE_BUF"},
    // <locale.h>
    {"LC_",
     "ADDRESS ALL COLLATE CTYPE GLOBAL_LOCALE IDENTIFICATION MEASUREMENT MESSAGES MONETARY NAME "
     "NUMERIC PAPER TELEPHONE TIME",
     "- _MASK"},
    // <signal.h>
    {"SIG",
     "ABRT ALRM BUS CHLD CLD CONT FPE HUP ILL INT IO IOT KILL PIPE POLL PROF PWR QUIT RTMAX RTMIN "
     "SEGV STKFLT STKSZ STOP SYS TERM TRAP TSTP TTIN TTOU URG USR1 USR2 VTALRM WINCH XCPU XFSZ "
     "_BLOCK _DFL _ERR _HOLD _IGN _SETMASK _UNBLOCK"},
    {"SA_",
     "INTERRUPT NOCLDSTOP NOCLDWAIT NODEFER NOMASK ONESHOT ONSTACK RESETHAND RESTART SIGINFO "
     "STACK"},
    {"si_",
     "addr addr_lsb arch band call_addr fd int lower overrun pid pkey ptr status stime syscall "
     "timerid uid upper utime value"},
    {"MINSIGSTKSZ NGREG NSIG sa_handler sa_sigaction sigev_notify_attributes "
     "sigev_notify_function"},
    // <stdio.h>, <stdlib.h> and <wchar.h>
    {"BUFSIZ EOF FILENAME_MAX FOPEN_MAX L_ctermid L_cuserid L_tmpnam P_tmpdir TMP_MAX WEOF stderr "
     "stdin stdout RENAME_EXCHANGE RENAME_NOREPLACE RENAME_WHITEOUT"},
    {"SEEK_", "CUR DATA END HOLE SET"},
    {"EXIT_FAILURE EXIT_SUCCESS MB_CUR_MAX RAND_MAX BIG_ENDIAN BYTE_ORDER LITTLE_ENDIAN PDP_ENDIAN "
     "FD_SETSIZE NFDBITS WCONTINUED WEXITED WNOHANG WNOWAIT WSTOPPED WUNTRACED"},
    // <time.h>
    {"CLOCKS_PER_SEC TIMER_ABSTIME TIME_ACTIVE TIME_MONOTONIC TIME_THREAD_ACTIVE TIME_UTC"},
    {"CLOCK_", "BOOTTIME MONOTONIC PROCESS_CPUTIME_ID REALTIME TAI THREAD_CPUTIME_ID",
     "- _ALARM _COARSE _RAW"},
    {"ADJ_ MOD_",
     "CLKA CLKB ESTERROR FREQUENCY MAXERROR MICRO NANO OFFSET OFFSET_SINGLESHOT OFFSET_SS_READ "
     "SETOFFSET STATUS TAI TICK TIMECONST"},
    {"STA_",
     "CLK CLOCKERR DEL FLL FREQHOLD INS MODE NANO PLL PPSERROR PPSFREQ PPSJITTER PPSSIGNAL PPSTIME "
     "PPSWANDER RONLY UNSYNC"},
    // What C++'s threads bring in from <sched.h>, <semaphore.h> and <unistd.h>.
    {"SCHED_", "BATCH DEADLINE FIFO IDLE ISO OTHER RESET_ON_FORK RR"},
    {"CPU_SETSIZE CSIGNAL SEM_FAILED F_LOCK F_OK F_TEST F_TLOCK F_ULOCK L_INCR L_SET L_XTND R_OK "
     "W_OK X_OK STDERR_FILENO STDIN_FILENO STDOUT_FILENO"},
});

/// Families that grow with the system, and that no instruction is likely to be in.
constexpr auto kOpenFamilies =
    std::to_array<std::string_view>({"CLONE_", "CLOSE_RANGE_", "FP_XSTATE_", "PTHREAD_"});

std::vector<std::string> parts_in(std::string_view text) {
  std::vector<std::string> words = absl::StrSplit(std::string(text), ' ');
  std::ranges::replace(words, "-", "");
  return words;
}

absl::flat_hash_set<std::string> all_listed_names() {
  absl::flat_hash_set<std::string> names;
  for (const NameFamily& family : kNameFamilies) {
    for (const std::string& start : parts_in(family.starts)) {
      for (const std::string& middle : parts_in(family.middles)) {
        const std::string stem = start + middle;
        for (const std::string& end : parts_in(family.ends)) names.insert(stem + end);
      }
    }
  }
  return names;
}

/// Whether it has the form of a name in <stdint.h>, such as `INT8_MAX` or `uint32_t`.
bool is_like_stdint(std::string_view name) {
  constexpr auto kStarts = std::to_array<std::string_view>(
      {"INT", "UINT", "SIZE_", "PTRDIFF_", "SIG_ATOMIC_", "WCHAR_", "WINT_", "int", "uint"});
  constexpr auto kEnds = std::to_array<std::string_view>({"_MIN", "_MAX", "_WIDTH", "_C", "_t"});
  return std::ranges::any_of(kStarts, [&](auto start) { return name.starts_with(start); }) &&
         std::ranges::any_of(kEnds, [&](auto end) { return name.ends_with(end); });
}

/// Such as `SYS_read`.
bool is_system_call(std::string_view name) {
  return name.size() > 4 && name.starts_with("SYS_") && !absl::ascii_isupper(name[4]);
}

}  // namespace

bool is_standard_name(std::string_view name) {
  static const absl::flat_hash_set<std::string> listed = all_listed_names();
  if (name.ends_with('_')) return false;
  return listed.contains(std::string(name)) || is_like_stdint(name) || is_system_call(name) ||
         std::ranges::any_of(kOpenFamilies, [&](auto start) { return name.starts_with(start); });
}

}  // namespace tablewright
