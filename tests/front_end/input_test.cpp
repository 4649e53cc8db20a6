// Inputs that a case file cannot hold: other line ends, and text that has to be generated.
#include <absl/strings/str_replace.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "base/limits.h"
#include "eval/load.h"
#include "support/description.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

constexpr const char* kByteOrderMark = "\xEF\xBB\xBF";
constexpr const char* kClean = R"(#define WIDE
// A comment.
#ifdef WIDE
def A { code Body = [{one
two}]; }
#else
def B;
#endif
)";

/// `clean` as other editors save it.
std::vector<std::string> saved_forms(const std::string& clean) {
  const std::string windows = absl::StrReplaceAll(clean, {{"\n", "\r\n"}});
  return {windows, kByteOrderMark + clean, kByteOrderMark + windows,
          clean.substr(0, clean.size() - 1), clean + "// Größe, 幅 \xFF\n/* µs → ∞ */"};
}

std::string repeated(std::string_view text, std::size_t count) {
  std::string result;
  for (std::size_t i = 0; i < count; ++i) result += text;
  return result;
}

std::vector<std::string_view> codes_of(std::string text, std::vector<std::string> folders = {}) {
  const Description description(std::move(text), std::move(folders));
  std::vector<std::string_view> codes;
  for (const Diagnostic& each : description.diagnostics().all()) codes.push_back(each.code);
  return codes;
}

TEST(SavedForms, GiveTheRecordsOfTheCleanFile) {
  const std::string expected = run_in_process({}, kClean).out;
  ASSERT_THAT(expected, HasSubstr("[{one\ntwo}]"));
  const TempFolder folder;
  for (const std::string& text : saved_forms(kClean)) {
    EXPECT_EQ(run_in_process({}, text).out, expected) << text;
    const std::string includer = fmt::format("include \"{}\"", folder.write("part.td", text));
    EXPECT_EQ(run_in_process({}, includer).out, expected) << text;
  }
}

TEST(SavedForms, GiveTheErrorsOfTheCleanFile) {
  const std::string clean = "def A : One;\n\ndef B : Two;\n";
  const std::string expected = Description(clean).messages();
  ASSERT_THAT(expected, StartsWith("test.td:1:9: error: "));
  ASSERT_THAT(expected, HasSubstr("test.td:3:9: error: "));
  for (const std::string& text : saved_forms(clean)) {
    EXPECT_EQ(Description(text).messages(), expected);
  }
}

TEST(Recovery, AFileCutShortAnywhereGivesAtMostOneError) {
  const std::string whole = R"(class C<int n = 1> { bits<2> b = {0, n}; dag d = (? "x":$a); }
multiclass M<string s> { foreach i = 0...1 in def s#i : C<!add(i, 0)>; }
let b<0> = 1 in { if 1 then defm A : M<"x">; else { def B : C { code c = [{ c }]; } } })";
  ASSERT_THAT(codes_of(whole), IsEmpty());
  for (std::size_t size = 0; size < whole.size(); ++size) {
    const Description cut(whole.substr(0, size));
    const auto errors =
        std::ranges::count(cut.diagnostics().all(), Severity::kError, &Diagnostic::severity);
    EXPECT_LE(errors, 1) << cut.messages();
  }
}

TEST(Macros, MustBeNames) {
  Diagnostics diagnostics;
  load({.path = "test.td", .text = "def A;", .macros = {"WIDTH=32"}}, diagnostics);
  ASSERT_TRUE(diagnostics.has_errors());
  EXPECT_EQ(diagnostics.all().front().code, "bad-macro");
}

TEST(Limits, ValuesNestAsDeepAsStated) {
  const auto nested = [](std::size_t depth) {
    return "defvar v = " + repeated("!not(", depth) + "0" + repeated(")", depth) + ";";
  };
  // The statement and the innermost value are a level each.
  EXPECT_THAT(codes_of(nested(limits::kSyntaxDepth - 2)), IsEmpty());
  EXPECT_THAT(codes_of(nested(limits::kSyntaxDepth - 1)), ElementsAre("too-deep"));
}

TEST(Limits, EveryFormOfNestingIsRefusedOnce) {
  constexpr std::size_t kDepth = 50 * limits::kSyntaxDepth;
  for (const std::string& text : {
           "defvar v = " + repeated("[", kDepth),
           "defvar v = a" + repeated(".b", kDepth) + ";",
           "defvar v = a" + repeated("#b", kDepth) + ";",
           "deftype T = " + repeated("list<", kDepth),
           repeated("if 1 then ", kDepth) + "def A;",
           repeated("let a = 1 in {", kDepth) + repeated("}", kDepth),
       }) {
    EXPECT_THAT(codes_of(text), ElementsAre("too-deep")) << text.substr(0, 40);
  }
}

TEST(Limits, IncludesNestAsDeepAsStated) {
  const TempFolder folder;
  for (std::size_t i = 1; i < limits::kIncludeDepth; ++i) {
    folder.write(fmt::format("{}.td", i), fmt::format("include \"{}.td\"", i + 1));
  }
  folder.write(fmt::format("{}.td", limits::kIncludeDepth), "def Innermost;");
  EXPECT_THAT(codes_of("include \"2.td\"", {folder.path()}), IsEmpty());
  EXPECT_THAT(codes_of("include \"1.td\"", {folder.path()}), ElementsAre("too-deep"));
}

TEST(Limits, IncludesThatDoubleAreRefused) {
  constexpr int kLevels = 40;
  const TempFolder folder;
  for (int i = 0; i < kLevels; ++i) {
    folder.write(fmt::format("{}.td", i), repeated(fmt::format("include \"{}.td\"\n", i + 1), 2));
  }
  folder.write(fmt::format("{}.td", kLevels), "");
  EXPECT_THAT(codes_of("include \"0.td\"", {folder.path()}), ElementsAre("too-large"));
}

TEST(Limits, StatementsThatDoubleAreRefusedOnce) {
  for (const std::string& text : {
           "multiclass M { def a; " + repeated("defm b : M;", 60) + "} defm X : M;",
           repeated("foreach i = [0, 1] in ", 60) + "assert 1, \"\";",
       }) {
    EXPECT_THAT(codes_of(text + "def A : Missing;"), ElementsAre("too-much-work")) << text;
  }
}

TEST(Limits, AnOversizedFileIsRefused) {
  const TempFolder folder;
  const std::string path = folder.write("huge.td", "");
  std::filesystem::resize_file(path, limits::kFileBytes + 1);
  EXPECT_THAT(codes_of("include \"huge.td\"", {folder.path()}), ElementsAre("unreadable-file"));
  EXPECT_THAT(run_in_process({path}).err, HasSubstr("[unreadable-file]"));
}

TEST(Limits, ARunGivesUpAfterEnoughErrors) {
  const auto codes = codes_of(repeated("def : Missing;\n", 2 * limits::kErrors));
  EXPECT_THAT(codes, Contains("unknown-class").Times(limits::kErrors));
}

}  // namespace
}  // namespace tablewright::test
