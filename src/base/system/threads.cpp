#include "base/system/threads.h"

#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <exception>
#include <new>
#include <system_error>
#include <thread>
#include <vector>

#include "base/system/memory.h"

// glibc's malloc gives a second thread a heap of its own, which grows in small steps and makes a
// job up to a fifth slower. So there the caller's thread changes stacks, unless AddressSanitizer
// would have to follow it.
#if defined(__linux__) && defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#define TABLEWRIGHT_SWITCHES_STACKS
#include <ucontext.h>
#endif

namespace tablewright {
namespace {

/// Neighbours tend to be alike, so a thread that takes a run of them finds more in its caches.
constexpr std::size_t kItemsPerTurn = 256;
/// Starting a thread and warming its caches costs about as much as some hundred small items.
constexpr std::size_t kItemsPerThread = 4096;

struct StackCall {
  const std::function<void()>& work;
  std::exception_ptr thrown;
};

void* enter(void* argument) {
  auto* call = static_cast<StackCall*>(argument);
  try {
    call->work();
  } catch (...) {  // Unwinding cannot cross to the other stack.
    call->thrown = std::current_exception();
  }
  return nullptr;
}

#ifdef TABLEWRIGHT_SWITCHES_STACKS
void enter_on_large_stack(StackCall& call) {
  constexpr std::size_t kGuardBytes = std::size_t{64} << 10;
  // It never grows, but with MAP_GROWSDOWN Linux counts it as a stack, and not against `ulimit -d`.
  void* memory =
      mmap(nullptr, kLargeStackBytes, PROT_READ | PROT_WRITE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK | MAP_GROWSDOWN, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  mprotect(memory, kGuardBytes, PROT_NONE);

  ucontext_t caller;
  ucontext_t callee;
  getcontext(&callee);
  callee.uc_stack = {.ss_sp = memory, .ss_flags = 0, .ss_size = kLargeStackBytes};
  callee.uc_link = &caller;
  // glibc passes pointers whole, although POSIX promises only `int` arguments.
  makecontext(&callee, reinterpret_cast<void (*)()>(enter), 1, &call);
  swapcontext(&caller, &callee);
  munmap(memory, kLargeStackBytes);
}
#else
void enter_on_large_stack(StackCall& call) {
  pthread_attr_t attributes{};
  pthread_attr_init(&attributes);
  pthread_t thread{};
  const bool has_started = pthread_attr_setstacksize(&attributes, kLargeStackBytes) == 0 &&
                           pthread_create(&thread, &attributes, enter, &call) == 0;
  pthread_attr_destroy(&attributes);
  if (!has_started) throw std::bad_alloc();
  pthread_join(thread, nullptr);
}
#endif

}  // namespace

void run_on_large_stack(const std::function<void()>& work) {
  StackCall call{work, nullptr};
  enter_on_large_stack(call);
  if (call.thrown) std::rethrow_exception(call.thrown);
}

unsigned usable_processors() {
#ifdef __linux__
  std::array<cpu_set_t, 8> sets{};  // One holds 1,024 processors, and Linux has up to 8,192.
  sched_getaffinity(0, sizeof sets, sets.data());
  return std::max(CPU_COUNT_S(sizeof sets, sets.data()), 1);
#else
  return std::max(std::thread::hardware_concurrency(), 1U);
#endif
}

unsigned default_thread_count() {
  // A thread reserves much address space for its stack and its heap.
  const MemoryLimits limits = memory_limits();
  if (limits.addresses != MemoryLimits::kNone) return 1;
  return std::clamp<std::size_t>(limits.data / kBytesPerThread, 1,
                                 std::min(usable_processors(), 4U));
}

void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(unsigned, std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&](unsigned thread) {
    for (std::size_t first = 0; (first = next.fetch_add(kItemsPerTurn)) < count;) {
      const std::size_t end = std::min(first + kItemsPerTurn, count);
      for (std::size_t item = first; item < end; ++item) work(thread, item);
    }
  };
  std::vector<std::exception_ptr> thrown(std::min<std::size_t>(threads, count / kItemsPerThread));
  std::vector<std::jthread> others;
  for (unsigned thread = 1; thread < thrown.size(); ++thread) {
    try {
      others.emplace_back([&, thread] {
        try {
          run_on_large_stack([&] { take_turns(thread); });
        } catch (...) {
          thrown[thread] = std::current_exception();
        }
      });
    } catch (const std::system_error&) {
      break;  // Those that did start give the same result.
    }
  }
  take_turns(0);
  others.clear();
  for (const std::exception_ptr& exception : thrown) {
    if (exception) std::rethrow_exception(exception);
  }
}

}  // namespace tablewright
