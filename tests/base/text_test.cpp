// Names, source positions, diagnostics and the code writer.
#include <gmock/gmock.h>

#include <array>

#include "base/code_writer.h"
#include "base/diagnostic_text.h"
#include "base/limits.h"
#include "base/names.h"

namespace tablewright::test {
namespace {

using testing::EndsWith;

TEST(Names, SortWithDigitsAsNumbers) {
  const std::array sorted{"", "R", "R2", "R2a", "R9", "R10", "R10_2", "R10_11", "R19", "Ra", "r1"};
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    for (std::size_t j = 0; j < sorted.size(); ++j) {
      EXPECT_EQ(natural_less(sorted[i], sorted[j]), i < j) << sorted[i] << " and " << sorted[j];
    }
  }
}

TEST(Names, AreSuggestedOnlyWhenNear) {
  const std::array<std::string_view, 3> known{"mayLoad", "mayStore", "Size"};
  EXPECT_EQ(suggestion("mayLaod", known).advice, "; did you mean 'mayLoad'?");
  EXPECT_EQ(suggestion("SIZE", known).advice, "; did you mean 'Size'?");
  EXPECT_EQ(suggestion("Namespace", known).advice, "");
}

const SourceFile& add_file(SourceFiles& sources, const std::string& path, std::string text,
                           Location included_at = Location::kNowhere) {
  sources.provide(path, std::move(text));
  return sources.open(path, included_at);
}

TEST(SourceFiles, ReadAWindowsFileAsTheCleanOne) {
  SourceFiles sources;
  EXPECT_EQ(add_file(sources, "a.td", "\xEF\xBB\xBFone\r\ntwo\r\n").text, "one\ntwo\n");
}

TEST(SourceFiles, PlaceEveryByteAndTheEnd) {
  SourceFiles sources;
  const Location first = add_file(sources, "dir/a.td", "ab\ncd").start;
  const Location second = add_file(sources, "b.td", "x").start;
  EXPECT_EQ(sources.file_and_line(first + 2), "a.td:1");
  EXPECT_EQ(sources.file_and_line(first + 5), "a.td:2");
  EXPECT_EQ(sources.position(first + 4).column, 2U);
  EXPECT_EQ(sources.file_and_line(second), "b.td:1");
}

TEST(Diagnostics, ShowIncludesTheLineACaretAndNotes) {
  SourceFiles sources;
  const Location root = add_file(sources, "root.td", "\ninclude").start;
  const Location inner = add_file(sources, "inner.td", "\té x", root + 1).start;
  EXPECT_EQ(render(error(inner + 4, "kind", "bad {}", "x").note(Location::kNowhere, "a hint"),
                   sources, false),
            "Included from root.td:2:\n"
            "inner.td:1:5: error: bad x [kind]\n"
            "\té x\n"
            "\t  ^\n"
            "note: a hint\n");
}

TEST(Diagnostics, CutAVeryLongLine) {
  SourceFiles sources;
  const Location start = add_file(sources, "a.td", std::string(100000, 'x')).start;
  const std::string text = render(error(start + 50000, "kind", "bad"), sources, false);
  EXPECT_LT(text.size(), 1000U);
  EXPECT_THAT(text, EndsWith(" ^\n"));
}

TEST(Diagnostics, StopAtTheLimitOfErrors) {
  Diagnostics diagnostics;
  diagnostics.report(warning(Location::kNowhere, "kind", "odd"));
  EXPECT_FALSE(diagnostics.has_errors());
  for (std::size_t i = 0; i < 2 * limits::kErrors; ++i) {
    EXPECT_FALSE(diagnostics.attempt([] { fail(Location::kNowhere, "kind", "bad"); }));
  }
  EXPECT_TRUE(diagnostics.is_full());
  EXPECT_EQ(diagnostics.all().size(), 1 + limits::kErrors);
}

TEST(CodeWriter, IndentsAllButDirectivesAndBlankLines) {
  CodeWriter out;
  out.open("if ({})", "x");
  out.directive("#if A");
  out.lines("a{};\n\nb;");
  out.close();
  EXPECT_EQ(out.take(), "if (x) {\n#if A\n  a{};\n\n  b;\n}\n");
}

TEST(CodeWriter, KeepsAnyTextInsideItsComment) {
  CodeWriter out;
  out.comment("one\rtwo\nthree\\ ");
  EXPECT_EQ(out.take(), "// one two\n// three\\.\n");
}

}  // namespace
}  // namespace tablewright::test
