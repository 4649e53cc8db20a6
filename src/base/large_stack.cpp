// Switches stacks and starts no thread: malloc takes no locks until a process has a second one.
#include "base/large_stack.h"

#include <sys/mman.h>
#include <ucontext.h>

#include <exception>
#include <memory>
#include <new>

#include "base/limits.h"

namespace tablewright {
namespace {

/// An optimised build needs under 1 KiB a level, and a debug build more. Untouched pages are free.
constexpr std::size_t kStackBytes = limits::kEvaluationDepth * (std::size_t{8} << 10);
constexpr std::size_t kGuardBytes = std::size_t{64} << 10;

struct StackCall {
  const std::function<void()>& work;
  std::exception_ptr thrown;
};

void enter(StackCall* call) {
  try {
    call->work();
  } catch (...) {  // Unwinding cannot cross to the other stack.
    call->thrown = std::current_exception();
  }
}

struct Unmap {
  void operator()(void* stack) const { munmap(stack, kStackBytes); }
};

}  // namespace

void run_on_large_stack(const std::function<void()>& work) {
  // It never grows, but with MAP_GROWSDOWN Linux counts it as a stack, and not against `ulimit -d`.
  void* memory =
      mmap(nullptr, kStackBytes, PROT_READ | PROT_WRITE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK | MAP_GROWSDOWN, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  const std::unique_ptr<void, Unmap> stack(memory);
  mprotect(memory, kGuardBytes, PROT_NONE);

  StackCall call{work, nullptr};
  ucontext_t caller;
  ucontext_t callee;
  getcontext(&callee);
  callee.uc_stack = {.ss_sp = memory, .ss_flags = 0, .ss_size = kStackBytes};
  callee.uc_link = &caller;
  // glibc passes pointers whole, although POSIX promises only `int` arguments.
  makecontext(&callee, reinterpret_cast<void (*)()>(enter), 1, &call);
  swapcontext(&caller, &callee);
  if (call.thrown) std::rethrow_exception(call.thrown);
}

}  // namespace tablewright
