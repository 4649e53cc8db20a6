#include "cli/process.h"

#include <new>

#include "base/diagnostics.h"
#include "base/system/memory.h"
#include "base/system/threads.h"

namespace tablewright {
namespace {

Diagnostic lack_of_memory() {
  Diagnostic problem = error(Location::kNowhere, "out-of-memory", "out of memory");
  const MemoryLimits limits = memory_limits();
  for (const auto& [letter, bytes] : {std::pair('v', limits.addresses), {'d', limits.data}}) {
    if (bytes == MemoryLimits::kNone) continue;
    problem.note(Location::kNowhere, "'ulimit -{}' allows only {} KiB", letter, bytes / 1024);
  }
  return problem;
}

}  // namespace

void run_guarded(Diagnostics& diagnostics, const std::function<void()>& work) {
  try {
    diagnostics.attempt([&] { run_on_large_stack(work); });
  } catch (const std::bad_alloc&) {
    diagnostics.report(lack_of_memory());
  }
}

}  // namespace tablewright
