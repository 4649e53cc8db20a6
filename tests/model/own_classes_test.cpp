// A description may define LLVM's classes for itself, with looser types than LLVM gives them.
#include <gtest/gtest.h>

#include "model/record_queries.h"
#include "model/registers/indices.h"
#include "model/scheduling/conditions.h"
#include "model/target.h"
#include "support/description.h"

namespace tablewright::test {
namespace {

TEST(OwnClasses, AreFoundByNameAtAnyDepth) {
  const Description description("class A; class B : A; class C; class D; def X : C, B;");
  for (const char* name : {"A", "B", "C"}) EXPECT_TRUE(is_of_class(description.record("X"), name));
  for (const char* name : {"D", "X", ""}) EXPECT_FALSE(is_of_class(description.record("X"), name));
}

TEST(OwnClasses, AnIndexIsComposedOfIndices) {
  const Description description(R"(
      class Other;
      def other : Other;
      class SubRegIndex {
        int Size = 8;
        int Offset = 0;
        Other SubRegRanges = ?;
        list<Other> ComposedOf = [other, other];
      }
      def low : SubRegIndex;)");
  const Target target(description.records());
  EXPECT_EQ(failure_code([&] { target.part<IndexTable>(); }), "not-an-index");
}

TEST(OwnClasses, ASchedulingConditionTestsAFeature) {
  const Description description(R"(
      class Other;
      def other : Other;
      class FeatureSchedPredicate { Other Feature = other; }
      def IsFast : FeatureSchedPredicate;)");
  const Record& predicate = description.record("IsFast");
  EXPECT_EQ(failure_code([&] { read_sched_condition(description.records(), predicate); }),
            "not-a-feature");
}

}  // namespace
}  // namespace tablewright::test
