#include "emit/encodings/source_text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/utf8.h"

namespace tablewright {
namespace {

/// The names made of one word from each part. A word `-` is empty.
struct NameFamily {
  std::string_view starts;
  std::string_view middles = "-";
  std::string_view ends = "-";
};

/// C reserves whole families of names, such as `E` and a capital. Those hold many an instruction,
/// like EOR or RISC-V's FLT_D, whose name need not change. So most families are listed in full.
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

/// Whether a compiler or a standard header of C or C++ may define it as a macro, or <stdint.h> as a
/// type. That includes what POSIX and GNU add to those headers.
bool is_standard_name(std::string_view name) {
  static const absl::flat_hash_set<std::string> listed = all_listed_names();
  if (name.ends_with('_')) return false;
  return listed.contains(std::string(name)) || is_like_stdint(name) || is_system_call(name) ||
         std::ranges::any_of(kOpenFamilies, [&](auto start) { return name.starts_with(start); });
}

/// The keywords of C and C++, and the namespace of the standard library.
constexpr std::string_view kCFamilyWords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t"
    " char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr"
    " constinit continue contract_assert decltype default delete do double dynamic_cast else enum"
    " explicit export extern false float for friend goto if import inline int long module mutable"
    " namespace new noexcept not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires restrict return short signed sizeof static static_assert"
    " static_cast struct switch template this thread_local throw true try typedef typeid typename"
    " typeof typeof_unqual union unsigned using virtual void volatile wchar_t while xor xor_eq"
    " std ";

/// Keywords and primitive types.
constexpr std::string_view kRustWords =
    " Self abstract as async await become box break const continue crate do dyn else enum extern"
    " false final fn for gen if impl in let loop macro match mod move mut override priv pub ref"
    " return self static struct super trait true try type typeof unsafe unsized use virtual where"
    " while yield bool char core f32 f64 i8 i16 i32 i64 i128 isize std str u8 u16 u32 u64 u128"
    " usize ";

/// `words` starts and ends with a space.
bool is_among(std::string_view words, std::string_view name) {
  return words.find(fmt::format(" {} ", name)) != std::string_view::npos;
}

std::string rust_escaped(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const auto code = static_cast<unsigned>(take_character(text).code);
    if (code < ' ' || code > '~') {
      escaped += fmt::format("\\u{{{:x}}}", code);
    } else {
      if (code == '"' || code == '\\') escaped += '\\';
      escaped += static_cast<char>(code);
    }
  }
  return escaped;
}

}  // namespace

Identifiers::Identifiers(Language language, std::string_view reserved)
    : language_(language),
      reserved_(fmt::format(" {}{}", reserved,
                            language == Language::kRust ? kRustWords : kCFamilyWords)) {}

std::string Identifiers::escape(std::string_view name) const {
  std::string text(name);
  std::ranges::replace_if(text, [](unsigned char byte) { return !absl::ascii_isalnum(byte); }, '_');
  if (text.empty() || !absl::ascii_isalpha(text.front())) text.insert(0, 1, 'x');
  while (is_among(reserved_, text) || (language_ != Language::kRust && is_standard_name(text))) {
    text += '_';
  }
  return text;
}

std::string Identifiers::claim(std::string_view name) {
  const std::string stem = escape(name);
  std::string text = stem;
  for (unsigned number = 2; !taken_.insert(text).second; ++number) {
    text = escape(fmt::format("{}{}{}", stem, stem.ends_with('_') ? "" : "_", number));
  }
  return text;
}

std::vector<std::string> Identifiers::claim_all(std::span<const std::string> names) {
  std::vector<std::string> claimed(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (escape(names[i]) == names[i] && taken_.insert(names[i]).second) claimed[i] = names[i];
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (claimed[i].empty()) claimed[i] = claim(names[i]);
  }
  return claimed;
}

std::string string_literal(std::string_view text, Language language) {
  if (language == Language::kRust) return fmt::format("\"{}\"", rust_escaped(text));
  // Two question marks could start a trigraph.
  return fmt::format("\"{}\"",
                     absl::StrReplaceAll(absl::CEscape(std::string(text)), {{"?", "\\?"}}));
}

}  // namespace tablewright
