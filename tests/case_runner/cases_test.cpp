// Makes two tests of each file under tests/cases: Case.<name> holds it to its expectations, and
// Reference.<name> holds it to the llvm-tblgen of its release.
#include <gtest/gtest.h>

#include <cstdlib>
#include <string>
#include <utility>

#include "cli/tablewright/compare/difference.h"
#include "support/case_file.h"
#include "support/places.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

/// "file.td:12" of the first error that has a place. Empty if none has.
std::string first_error_line(std::string_view messages) {
  for (const std::string_view line : lines_of(messages)) {
    const std::size_t end = line.find(": error: ");
    if (end == std::string_view::npos) continue;
    std::string_view place = line.substr(0, end);
    // The reference may print a record's name first, as in "ADD: file.td:12:5: error".
    if (const std::size_t name_end = place.rfind(": "); name_end != std::string_view::npos) {
      place.remove_prefix(name_end + 2);
      place.remove_prefix(std::min(place.find_first_not_of(" \t"), place.size()));
    }
    const std::size_t column = place.find_last_not_of("0123456789");
    if (column < place.size() && place[column] == ':') {
      return std::string(place.substr(0, column));
    }
  }
  return "";
}

void check_expectations(const CaseFile& file) {
  const RunResult result = file.has_commands() ? file.run_commands() : file.run(tblgen_program());
  ASSERT_EQ(result.status, file.must_fail() ? 1 : 0)
      << "A case exits with 1 if its name starts with fail_, and otherwise with 0.\n"
      << result.err;
  const std::string found = file.expectations_for(result);
  if (found != file.expectations() && std::getenv("UPDATE_CASES") != nullptr) {
    return file.rewrite(found);
  }
  EXPECT_EQ(file.expectations(), found) << "If the change is right, run with UPDATE_CASES=1.";
}

/// Empty if this machine has none.
std::string own_include_folder(Release release) {
  if (installed_for(release) == release) return llvm_include_folder(release);
  const std::string checkout = llvm_checkout(release);
  return checkout.empty() ? "" : checkout + "/include";
}

void check_against_reference(const CaseFile& file) {
  const std::string reference = reference_program(file.release());
  const std::string includes = own_include_folder(file.release());
  if (reference.empty() || includes.empty()) {
    GTEST_SKIP() << "LLVM " << release_number(file.release()) << " is neither installed nor named";
  }
  SCOPED_TRACE("If the difference is meant, give the reason in a line `// DIFFERS: ...`.");
  const RunResult theirs = file.run_on(includes, reference);
  const RunResult ours = file.run_on(includes, tblgen_program());
  ASSERT_EQ(theirs.status, ours.status) << theirs.err << ours.err;
  if (const std::string line = first_error_line(theirs.err); !line.empty()) {
    EXPECT_EQ(line, first_error_line(ours.err)) << theirs.err << ours.err;
  } else if (theirs.status == 0 && file.is_dump()) {
    EXPECT_EQ(without_heap_statistics(theirs.out), ours.out);
  } else if (theirs.status == 0) {
    EXPECT_EQ(describe_difference({{"output", theirs.out}}, {{"output", ours.out}}, true), "");
  }
}

using Check = void (*)(const CaseFile&);

class CaseTest : public testing::Test {
 public:
  CaseTest(Check check, CaseFile file) : check_(check), file_(std::move(file)) {}

 private:
  void TestBody() override { check_(file_); }

  Check check_;
  CaseFile file_;
};

void add_test(const char* suite, Check check, const CaseFile& file) {
  testing::RegisterTest(suite, file.name().c_str(), nullptr, nullptr, __FILE__, __LINE__,
                        [=] { return new CaseTest(check, file); });
}

TEST(CaseRunner, FindsTheLineOfTheFirstPlacedError) {
  EXPECT_EQ(first_error_line("a.td:1:2: warning: x\ntool: error: y\nb.td:30:4: error: z\n"),
            "b.td:30");
  EXPECT_EQ(first_error_line("ADD: \t/a b/c.td:7:5: error: z\n"), "/a b/c.td:7");
  EXPECT_EQ(first_error_line("error: nowhere\n"), "");
}

}  // namespace
}  // namespace tablewright::test

int main(int argc, char** argv) {
  using namespace tablewright::test;
  testing::InitGoogleTest(&argc, argv);
  for (const CaseFile& file : all_cases()) {
    add_test("Case", check_expectations, file);
    if (!file.has_commands() && !file.differs_from_reference())
      add_test("Reference", check_against_reference, file);
  }
  return RUN_ALL_TESTS();
}
