#include "base/parallel_for.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#include "base/large_stack.h"
#include "base/resources.h"

namespace tablewright {
namespace {

/// Neighbours tend to be alike, so a thread that takes a run of them finds more in its caches.
constexpr std::size_t kItemsPerTurn = 256;
/// Starting a thread and warming its caches costs about as much as some hundred small items.
constexpr std::size_t kItemsPerThread = 4096;

}  // namespace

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
