#include "model/target.h"

#include <gtest/gtest.h>

#include <array>
#include <thread>

#include "base/diagnostics.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

struct Leaf {
  explicit Leaf(const Target& /*target*/) {}
};

struct Branch {
  explicit Branch(const Target& target) : leaf(&target.part<Leaf>()) {}
  const Leaf* leaf;
};

struct Broken {
  explicit Broken(const Target& /*target*/) {
    Diagnostics faults;
    faults.report(error(Location::kNowhere, "first", "one"));
    faults.report(error(Location::kNowhere, "second", "two"));
    faults.fail_on_errors();
  }
};

struct OnBroken {
  explicit OnBroken(const Target& target) { target.part<Broken>(); }
};

TEST(Target, SharesAPartAmongThreadsAndOtherParts) {
  const RecordSet records;
  const Target target(records);
  std::array<const Branch*, 8> seen{};
  {
    std::vector<std::jthread> threads;
    for (const Branch*& branch : seen) {
      threads.emplace_back([&] { branch = &target.part<Branch>(); });
    }
  }
  for (const Branch* branch : seen) EXPECT_EQ(branch, &target.part<Branch>());
  EXPECT_EQ(seen.front()->leaf, &target.part<Leaf>());
}

TEST(Target, GivesEveryErrorOfAPartToEveryJob) {
  const RecordSet records;
  const Target target(records);
  for (int job = 0; job < 2; ++job) {
    Diagnostics diagnostics;
    EXPECT_FALSE(diagnostics.attempt([&] { target.part<OnBroken>(); }));
    ASSERT_EQ(diagnostics.all().size(), 2U);
    EXPECT_EQ(diagnostics.all()[0].message, "one");
    EXPECT_EQ(diagnostics.all()[1].message, "two");
  }
  EXPECT_NO_THROW(target.part<Leaf>());
}

}  // namespace
}  // namespace tablewright
