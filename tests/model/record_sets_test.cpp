// How a part of the model extends the algebra. The standard operators are in cases/sets.
#include "model/record_sets.h"

#include <gmock/gmock.h>

#include <ranges>
#include <vector>

#include "base/system/threads.h"
#include "support/description.h"

namespace tablewright::test {
namespace {

std::string expansion(SetAlgebra& algebra, const Record& set) {
  std::string names;
  for (const Record* element : *algebra.expand(set)) names += element->name();
  return names;
}

constexpr const char* kPrelude = R"(
  class Set<dag elements> { dag Elements = elements; }
  def add; def reverse; def a; def b; def c;
)";

TEST(OrderedSet, KnowsRecordsThatWereAddedAsDistinct) {
  const Description given("def a; def b; def c;");
  const Record* const a = &given.record("a");
  const Record* const b = &given.record("b");
  const Record* const c = &given.record("c");
  OrderedSet set;
  set.add_distinct(std::vector{b, a});
  EXPECT_TRUE(set.contains(*a));
  EXPECT_FALSE(set.contains(*c));
  set.add_distinct(std::vector{a, c});
  EXPECT_THAT(std::vector(set.elements().begin(), set.elements().end()),
              testing::ElementsAre(b, a, c));
}

TEST(SetAlgebra, TakesNewOperators) {
  const Description given(kPrelude + std::string("def S : Set<(add b, (reverse a, b, c))>;"));
  SetAlgebra algebra(given.records());
  algebra.add_field_expander("Set", "Elements");
  algebra.add_operator("reverse", [](const SetExpression& it, OrderedSet& result) {
    const OrderedSet all = it.operands(0, it.dag.size());
    for (const Record* element : std::views::reverse(all.elements())) result.add(*element);
  });
  EXPECT_EQ(expansion(algebra, given.record("S")), "bca");
  EXPECT_EQ(algebra.expand(given.record("a")), nullptr);
}

TEST(SetAlgebra, ExpandsOnceAndByTheMostBasicClass) {
  const Description given("class Base; class Derived : Base; def a; def S : Derived;");
  SetAlgebra algebra(given.records());
  int calls = 0;
  algebra.add_expander("Derived", [](SetAlgebra&, const Record&, OrderedSet&) {});
  algebra.add_expander("Base", [&](SetAlgebra&, const Record&, OrderedSet& result) {
    ++calls;
    result.add(given.record("a"));
  });
  EXPECT_EQ(expansion(algebra, given.record("S")), "a");
  EXPECT_EQ(expansion(algebra, given.record("S")), "a");
  EXPECT_EQ(calls, 1);
}

TEST(SetAlgebra, RefusesAChainPastTheLimit) {
  const Description given(kPrelude + std::string(R"(
    def S0 : Set<(add a)>;
    foreach i = 1...20000 in def S#i : Set<(add !cast<Set>("S" # !sub(i, 1)))>;)"));
  SetAlgebra algebra(given.records());
  algebra.add_field_expander("Set", "Elements");
  const auto expand_last = [&] { algebra.expand(given.record("S20000")); };
  EXPECT_EQ(failure_code([&] { run_on_large_stack(expand_last); }), "set-too-deep");
  EXPECT_EQ(expansion(algebra, given.record("S9")), "a");
}

}  // namespace
}  // namespace tablewright::test
