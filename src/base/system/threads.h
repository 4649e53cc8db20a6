// Processors, threads and their stacks.
#pragma once

#include <cstddef>
#include <functional>

namespace tablewright {

/// Untouched pages are free.
constexpr std::size_t kLargeStackBytes = std::size_t{80000} << 10;

/// Runs `work` on a stack of that size, whatever `ulimit -s` says. Passes on what it throws.
void run_on_large_stack(const std::function<void()>& work);

/// Those that the process may run on, which `taskset` or a container can make few.
unsigned usable_processors();

/// One for each processor, but no more than 4: a build runs many generators at once, and each
/// further thread has caches of its own to fill.
unsigned default_thread_count();

/// Calls `work(thread, item)` for each item below `count`, in no fixed order. `thread` is below
/// `threads`, and two calls that overlap never have the same, so it can pick scratch space.
///
/// The caller is thread 0, and does a short loop alone. The others run on large stacks. If calls
/// throw, some items may be left out, and one of the exceptions is passed on.
void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(unsigned thread, std::size_t item)>& work);

}  // namespace tablewright
