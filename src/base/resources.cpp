#include "base/resources.h"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>

namespace tablewright {

unsigned usable_processors() {
  std::array<cpu_set_t, 8> sets{};  // One holds 1,024 processors, and Linux has up to 8,192.
  sched_getaffinity(0, sizeof sets, sets.data());
  return std::max(CPU_COUNT_S(sizeof sets, sets.data()), 1);
}

MemoryLimits memory_limits() {
  const auto soft_limit = [](auto resource) -> std::size_t {
    rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(resource, &limit);
    return limit.rlim_cur == RLIM_INFINITY ? MemoryLimits::kNone : limit.rlim_cur;
  };
  return {.addresses = soft_limit(RLIMIT_AS), .data = soft_limit(RLIMIT_DATA)};
}

}  // namespace tablewright
