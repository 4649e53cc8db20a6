// What comes of LLVM's own descriptions and of random ones, beside llvm-tblgen-22's.
#include <gmock/gmock.h>

#include <filesystem>
#include <regex>

#include "support/cpp_text.h"
#include "support/places.h"
#include "support/run.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

/// To the byte, unless it is C++. `mistakes` matches what only the reference writes.
void expect_same_output(const std::string& action, const std::filesystem::path& root,
                        const std::string& include_folder, bool is_cpp = false,
                        const std::string& mistakes = "") {
  if (reference_program().empty()) GTEST_SKIP() << "llvm-tblgen-22 is not installed";
  const std::vector<std::string> arguments{action, "-I",           root.parent_path(),
                                           "-I",   include_folder, root};
  const TempFolder folder;
  RunResult theirs = folder.run(reference_program(), arguments);
  const RunResult ours = folder.run_tblgen(arguments);
  ASSERT_EQ(theirs.status, 0) << theirs.err;
  ASSERT_EQ(ours.status, 0) << ours.err;
  if (!mistakes.empty()) theirs.out = std::regex_replace(theirs.out, std::regex(mistakes), "");
  const std::string difference =
      is_cpp ? first_difference(significant_cpp(theirs.out), significant_cpp(ours.out))
             : first_difference(without_heap_statistics(theirs.out), ours.out);
  EXPECT_EQ(difference, "") << action << ' ' << root;
}

TEST(InstalledDescriptions, HaveTheReferencesDumps) {
  const std::string headers = llvm_include_folder();
  for (const char* action :
       {"-print-records", "-print-detailed-records", "-dump-json", "-gen-ctags"}) {
    expect_same_output(action, headers + "/llvm/Target/Target.td", headers);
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

TEST(CheckoutDocuments, AreTheReferences) {
  const std::filesystem::path checkout = llvm_checkout();
  if (checkout.empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  for (const char* root : {"llvm-objcopy/ObjcopyOpts.td", "llvm-ml/Opts.td", "llvm-nm/Opts.td"}) {
    expect_same_output("-gen-opt-rst", checkout / "tools" / root, checkout / "include");
  }
  for (const char* root : {"ARM/ARM.td", "M68k/M68k.td", "Sparc/Sparc.td"}) {
    expect_same_output("-gen-instr-docs", checkout / "lib/Target" / root, checkout / "include");
  }
}

// Only X86 itself can show that src/model/x86/known_facts.h is complete.
TEST(CheckoutX86, HasTheReferencesFoldsAndReplacements) {
  const std::filesystem::path checkout = llvm_checkout();
  if (checkout.empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  const std::filesystem::path root = checkout / "lib/Target/X86/X86.td";
  expect_same_output("-gen-x86-fold-tables", root, checkout / "include", true);
  // The reference compresses `X_NF` to `X`, which sets the flags.
  expect_same_output("-gen-x86-instr-mapping", root, checkout / "include", true,
                     R"(\{ X86::(\w+)_NF, X86::\1 \},)");
}

class CheckoutTarget : public testing::TestWithParam<std::string> {};

TEST_P(CheckoutTarget, HasTheReferencesRecords) {
  const std::filesystem::path checkout = llvm_checkout();
  if (checkout.empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  expect_same_output("-print-records", checkout / "lib/Target" / GetParam() / (GetParam() + ".td"),
                     checkout / "include");
}

INSTANTIATE_TEST_SUITE_P(, CheckoutTarget,
                         testing::Values("AArch64", "ARM", "M68k", "RISCV", "Sparc", "X86"),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace tablewright::test
