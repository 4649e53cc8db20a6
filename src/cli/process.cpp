#include "cli/process.h"

#include <csignal>
#include <new>

#include "base/diagnostics.h"
#include "base/large_stack.h"

namespace tablewright {

void report_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void run_guarded(Diagnostics& diagnostics, const std::function<void()>& work) {
  try {
    diagnostics.attempt([&] { run_on_large_stack(work); });
  } catch (const std::bad_alloc&) {
    diagnostics.report(error(Location::kNowhere, "out-of-memory", "out of memory"));
  }
}

}  // namespace tablewright
