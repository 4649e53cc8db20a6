#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

using testing::HasSubstr;

/// Enough patterns for a second thread, with variants, and with scopes that the output numbers.
constexpr std::string_view kManyPatterns = R"(include "machine.td"
def TWO : Binary;
def ordered : PatFrag<(ops node:$x, node:$y), (sub node:$x, node:$y), "return isOrdered(Operands);"> {
  let PredicateCodeUsesOperands = 1;
}
foreach i = 0...8999 in
def : Pat<(mul (ordered Word:$a, (i32 i)), Word:$b), (TWO $a, $b)>;
def : Pat<(udiv Word:$a, Word:$b), (TWO $a, $b)>;
#ifdef FAULTS
foreach i = 0...8999 in
def : Pat<(urem !if(!eq(!and(i, 1023), 7), Long, Word):$a, (i32 i)), (TWO $a, $a)>;
#endif
)";

RunResult run_jobs(const TempFolder& folder, const char* threads, const std::string& flags = "") {
  folder.write("many.td", kManyPatterns);
  const std::string input = " many.td -I '" + llvm_include_folder() + "' -I '" + project_root() +
                            "/tests/cases/dag_isel/inputs'" + flags + "\n";
  folder.write("jobs", "-gen-dag-isel -instrument-coverage -o dag.inc" + input +
                           "-gen-fast-isel -o fast.inc" + input);
  return folder.run(tablewright_program(), {"gen", "--jobs", "jobs", "-j", threads});
}

TEST(SelectorThreads, DoNotChangeTheOutput) {
  const TempFolder one;
  const TempFolder four;
  ASSERT_EQ(run_jobs(one, "1").status, 0);
  ASSERT_EQ(run_jobs(four, "4").status, 0);
  EXPECT_THAT(one.read("dag.inc"), HasSubstr("<<P:9000:Predicate_ordered>>"));
  EXPECT_THAT(one.read("fast.inc"), HasSubstr("ISD::UDIV"));
  EXPECT_TRUE(one.read("dag.inc") == four.read("dag.inc"));
  EXPECT_TRUE(one.read("fast.inc") == four.read("fast.inc"));
}

TEST(SelectorThreads, DoNotChangeTheErrors) {
  const TempFolder folder;
  const RunResult one = run_jobs(folder, "1", " -DFAULTS");
  EXPECT_THAT(one.err, HasSubstr("(urem Long:$a, 8199)"));
  EXPECT_EQ(one.err, run_jobs(folder, "4", " -DFAULTS").err);
}

}  // namespace
}  // namespace tablewright::test
