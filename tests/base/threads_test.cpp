#include "base/system/threads.h"

#include <gtest/gtest.h>
#include <sched.h>

#include <thread>

namespace tablewright::test {
namespace {

TEST(Threads, ProcessorsFollowTheAffinity) {
  // A thread's affinity is its own, so no other test is slowed.
  const std::jthread confined([] {
    cpu_set_t allowed{};
    ASSERT_EQ(sched_getaffinity(0, sizeof allowed, &allowed), 0);
    EXPECT_EQ(usable_processors(), CPU_COUNT(&allowed));
    CPU_ZERO(&allowed);
    CPU_SET(sched_getcpu(), &allowed);
    ASSERT_EQ(sched_setaffinity(0, sizeof allowed, &allowed), 0);
    EXPECT_EQ(usable_processors(), 1U);
    EXPECT_EQ(default_thread_count(), 1U);
  });
}

}  // namespace
}  // namespace tablewright::test
