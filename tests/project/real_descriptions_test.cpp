// What comes of LLVM's own descriptions and of random ones, beside llvm-tblgen's.
#include <gmock/gmock.h>

#include <filesystem>

#include "support/places.h"
#include "support/run.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

/// To the byte.
void expect_same_output(const std::string& action, const std::filesystem::path& root,
                        const std::string& include_folder) {
  if (reference_program().empty()) GTEST_SKIP() << "llvm-tblgen-22 is not installed";
  const std::vector<std::string> arguments{action, "-I",           root.parent_path(),
                                           "-I",   include_folder, root};
  const TempFolder folder;
  const RunResult theirs = folder.run(reference_program(), arguments);
  const RunResult ours = folder.run_tblgen(arguments);
  ASSERT_EQ(theirs.status, 0) << theirs.err;
  ASSERT_EQ(ours.status, 0) << ours.err;
  EXPECT_EQ(first_difference(without_heap_statistics(theirs.out), ours.out), "")
      << action << ' ' << root;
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

class CheckoutJobs : public testing::TestWithParam<Release> {
 protected:
  void SetUp() override {
    if (llvm_checkout(GetParam()).empty() || reference_program(GetParam()).empty()) {
      GTEST_SKIP() << "this release's checkout or generator is not named";
    }
  }

  static std::string verified(std::vector<std::string> words) {
    words.insert(words.begin(), {"verify", llvm_checkout(GetParam()), "--reference",
                                 reference_program(GetParam())});
    const RunResult result = TempFolder().run(tablewright_program(), std::move(words));
    EXPECT_EQ(result.status, 0) << result.out;
    EXPECT_EQ(result.err, "");
    return result.out;
  }
};

TEST_P(CheckoutJobs, OfSmallTargetsAreVerified) {
  EXPECT_THAT(verified({"--target=BPF,Lanai,MSP430"}),
              testing::ContainsRegex("MSP430GenDAGISel.inc[ .0-9s]+corrected\n"
                                     "[^\n]*a glued node's slot is not counted"));
}

// Only X86 itself can show that src/model/x86/known_facts.h is complete.
TEST_P(CheckoutJobs, OfX86sTablesAreVerified) {
  EXPECT_THAT(verified({"--only=X86GenFoldTables.inc", "--only=X86GenInstrMapping.inc",
                        "--only=X86GenMnemonicTables.inc"}),
              testing::HasSubstr("3 jobs: "));
}

INSTANTIATE_TEST_SUITE_P(, CheckoutJobs, testing::ValuesIn(kReleases), [](const auto& each) {
  return std::to_string(release_number(each.param));
});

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
