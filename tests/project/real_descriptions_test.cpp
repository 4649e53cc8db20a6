// The dumps of LLVM's own descriptions and of random ones, beside llvm-tblgen-22's.
#include <gmock/gmock.h>

#include <filesystem>

#include "support/places.h"
#include "support/run.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

void expect_same_dump(const std::string& action, const std::filesystem::path& root,
                      const std::string& include_folder) {
  if (reference_program().empty()) GTEST_SKIP() << "llvm-tblgen-22 is not installed";
  const std::vector<std::string> arguments{action, "-I",           root.parent_path(),
                                           "-I",   include_folder, root};
  const TempFolder folder;
  const RunResult theirs = folder.run(reference_program(), arguments);
  const RunResult ours = folder.run_tblgen(arguments);
  ASSERT_EQ(theirs.status, 0) << theirs.err;
  ASSERT_EQ(ours.status, 0) << ours.err;
  EXPECT_EQ(first_difference(without_heap_statistics(theirs.out), ours.out), "") << action;
}

TEST(InstalledDescriptions, HaveTheReferencesDumps) {
  const std::string headers = llvm_include_folder();
  for (const char* action : {"-print-records", "-print-detailed-records", "-dump-json"}) {
    expect_same_dump(action, headers + "/llvm/Target/Target.td", headers);
  }
}

TEST(RandomPrograms, HaveTheReferencesRecords) {
  if (reference_program().empty()) GTEST_SKIP() << "llvm-tblgen-22 is not installed";
  const TempFolder folder;
  const RunResult result = folder.run(project_root() + "/scripts/compare-random",
                                      {"--count=60", "--keep=.", "--program", tblgen_program(),
                                       "--reference", reference_program()});
  EXPECT_EQ(result.status, 0) << result.out << result.err;
  // Programs that both refuse would show nothing.
  EXPECT_THAT(result.out, testing::ContainsRegex("60 programs: (5[0-9]|60) agree"));
}

class CheckoutTarget : public testing::TestWithParam<std::string> {};

TEST_P(CheckoutTarget, HasTheReferencesRecords) {
  const std::filesystem::path checkout = llvm_checkout();
  if (checkout.empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  expect_same_dump("-print-records", checkout / "lib/Target" / GetParam() / (GetParam() + ".td"),
                   checkout / "include");
}

INSTANTIATE_TEST_SUITE_P(, CheckoutTarget,
                         testing::Values("AArch64", "ARM", "M68k", "RISCV", "Sparc", "X86"),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace tablewright::test
