// A fork takes longer than a measurement, so one child runs jobs until one of them ends it. That
// job may be the victim of an earlier one, so it is blamed only if it was its child's first.
// Otherwise it becomes the first job of the next child.
#include "latency/host/sandbox.h"

#if TABLEWRIGHT_RUNS_SNIPPETS

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <ctime>
#include <new>
#include <optional>
#include <utility>

#include "base/diagnostics.h"
#include "base/system/processes.h"

namespace tablewright {
namespace {

constexpr std::array kInterruptions{SIGINT, SIGTERM};

/// Throws a `Failure` that says what could not be done, with the reason in `errno`.
[[noreturn]] void fail_in_system(const char* deed) {
  fail(Location::kNowhere, "cannot-run-snippets", "cannot {}: {}", deed, std::strerror(errno));
}

bool is_ignored(int signal) {
  struct sigaction action{};
  return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

constexpr int kPollMilliseconds = 20;
/// Holds the largest register state, with AMX's tiles, several times over.
constexpr std::size_t kSignalStackBytes = std::size_t{64} << 10;
/// As in a shell, the exit status for a signal is its number above this.
constexpr int kSignalStatus = 128;

/// What the child tells its parent.
struct ChildReport {
  std::atomic<std::size_t> current_job = 0;
  /// The `errno` of a child that could not confine itself.
  std::atomic<int> setup_error = 0;
};

/// Needs neither the C library nor the thread's storage, which a job may have ruined.
[[noreturn]] void leave(int status) {
  asm volatile("syscall" : : "a"(SYS_exit_group), "D"(status));
  __builtin_unreachable();
}

/// A signal that is handled leaves no core file and no line in the kernel's log.
bool exit_on_faults(const Mapping& stack) {
  const stack_t alternate{.ss_sp = stack.as<void>(), .ss_size = kSignalStackBytes};
  struct sigaction action{};
  action.sa_handler = [](int signal) { leave(kSignalStatus + signal); };
  action.sa_flags = SA_ONSTACK;
  for (const int signal : {SIGILL, SIGSEGV, SIGBUS, SIGFPE, SIGTRAP, SIGSYS}) {
    if (sigaction(signal, &action, nullptr) != 0) return false;
  }
  return sigaltstack(&alternate, nullptr) == 0;
}

/// From here on every system call but `exit_group` raises SIGSYS. The test of the architecture
/// catches `int 0x80`, whose calls have other numbers.
bool forbid_system_calls() {
  auto filter = std::to_array<sock_filter>({
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, AUDIT_ARCH_X86_64, 0, 3),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_exit_group, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP),
  });
  const sock_fprog program{filter.size(), filter.data()};
  // Without the flag, kernels before 5.16 stop loads from passing stores, which changes latencies.
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program) ==
             0;
}

bool confine(pid_t parent, const Mapping& signal_stack) {
  // These reach the whole process group, and are for the parent to act on.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGTERM, SIG_IGN);
  return prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent &&
         exit_on_faults(signal_stack) && forbid_system_calls();
}

Ending ending_of(int wait_status) {
  switch (WIFSIGNALED(wait_status) ? WTERMSIG(wait_status)
                                   : WEXITSTATUS(wait_status) - kSignalStatus) {
    case SIGILL:
      return Ending::kIllegalInstruction;
    case SIGSEGV:
    case SIGBUS:
      return Ending::kProtectionFault;
    case SIGFPE:
      return Ending::kArithmeticFault;
    case SIGSYS:
      return Ending::kSystemCall;
    case SIGTRAP:
      return Ending::kOtherSignal;
    default:  // To exit in the middle of a job is a system call too.
      return WIFSIGNALED(wait_status) ? Ending::kOtherSignal : Ending::kSystemCall;
  }
}

class Child {
 public:
  /// `work` must not return.
  explicit Child(const std::function<void()>& work) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail_in_system("make a pipe");
    keep_child_endings();
    id_ = fork();
    if (id_ == 0) work();
    const int fork_error = errno;
    close(ends[1]);
    lifeline_ = ends[0];
    if (id_ < 0) {
      close(lifeline_);
      errno = fork_error;
      fail_in_system("start a process");
    }
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    if (id_ > 0) {
      kill(id_, SIGKILL);
      reap();
    }
    close(lifeline_);
  }

  /// Waits a moment for it to end, and gives its status if it has.
  std::optional<int> poll_status() {
    pollfd hang_up{.fd = lifeline_, .events = POLLIN};
    return poll(&hang_up, 1, kPollMilliseconds) > 0 ? std::optional(reap()) : std::nullopt;
  }

  std::chrono::nanoseconds processor_time() const {
    clockid_t clock = CLOCK_MONOTONIC;  // If it has no clock of its own, the limit still holds.
    clock_getcpuclockid(id_, &clock);
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
  }

 private:
  int reap() { return wait_for_child(std::exchange(id_, 0)); }

  pid_t id_;
  /// A pipe that only the child holds open.
  int lifeline_;
};

/// How the child's current job ended, if it has one. Nothing if told to stop.
std::optional<Ending> watch(Child& child, const ChildReport& report, const SandboxLimits& limits) {
  std::optional<std::size_t> watched;
  std::chrono::nanoseconds deadline{};
  while (!limits.should_stop()) {
    if (const std::optional<int> status = child.poll_status()) return ending_of(*status);
    const std::chrono::nanoseconds now = child.processor_time();
    if (const std::size_t current = report.current_job; current != watched) {
      watched = current;
      deadline = now + limits.time;
    }
    if (now > deadline) return Ending::kOutOfTime;
  }
  return std::nullopt;
}

}  // namespace

Mapping::Mapping(std::size_t size, Sharing sharing, std::uintptr_t address) : size_(size) {
  // Without MAP_FIXED the address is a wish, which cannot replace what is already there.
  void* const wanted = reinterpret_cast<void*>(address);  // NOLINT(performance-no-int-to-ptr)
  start_ = mmap(wanted, size, PROT_READ | PROT_WRITE,
                MAP_ANONYMOUS | (sharing == Sharing::kPrivate ? MAP_PRIVATE : MAP_SHARED), -1, 0);
  if (start_ == MAP_FAILED) fail_in_system("map memory");
  if (wanted != nullptr && start_ != wanted) {
    munmap(start_, size);
    errno = EEXIST;
    fail_in_system("map scratch memory at its address");
  }
}

Mapping::~Mapping() { munmap(start_, size_); }

void Mapping::make_executable() {
  if (mprotect(start_, size_, PROT_READ | PROT_EXEC) != 0) fail_in_system("make code executable");
}

Interruption::Interruption() {
  sigemptyset(&held_);
  for (const int signal : kInterruptions) {
    if (!is_ignored(signal)) sigaddset(&held_, signal);
  }
  sigprocmask(SIG_BLOCK, &held_, &earlier_mask_);
}

Interruption::~Interruption() {
  has_come();  // A signal that is left pending would end the process before it prints.
  sigprocmask(SIG_SETMASK, &earlier_mask_, nullptr);
}

bool Interruption::has_come() {
  sigset_t pending{};
  sigpending(&pending);
  for (const int signal : kInterruptions) {
    int taken = 0;
    if (sigismember(&held_, signal) == 1 && sigismember(&pending, signal) == 1) {
      has_come_ |= sigwait(&held_, &taken) == 0;
    }
  }
  return has_come_;
}

std::vector<Ending> run_in_sandbox(std::size_t count, const std::function<void(std::size_t)>& job,
                                   const SandboxLimits& limits) {
  const Mapping shared(sizeof(ChildReport), Mapping::Sharing::kWithChildren);
  const Mapping signal_stack(kSignalStackBytes, Mapping::Sharing::kPrivate);
  ChildReport& report = *new (shared.as<void>()) ChildReport;
  const pid_t parent = getpid();
  const auto work = [&] {
    if (confine(parent, signal_stack)) {
      for (std::size_t index = report.current_job; index < count; report.current_job = ++index) {
        job(index);
      }
    } else {
      report.setup_error = errno;
    }
    leave(0);
  };

  std::vector<Ending> endings;
  while (endings.size() < count) {
    const std::size_t first = endings.size();
    report.current_job = first;
    std::optional<Ending> ending;
    {
      Child child(work);
      ending = watch(child, report, limits);
    }
    if (report.setup_error != 0) {
      errno = report.setup_error;
      fail_in_system("forbid system calls with seccomp");
    }
    endings.resize(std::clamp(report.current_job.load(), first, count), Ending::kFinished);
    if (!ending) break;
    if (endings.size() == first) endings.push_back(*ending);
  }
  return endings;
}

}  // namespace tablewright

#endif
