#include "cli/common/command_line.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "cli/common/actions.h"
#include "cli/common/outputs.h"
#include "cli/common/response_files.h"
#include "support/description.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Words = std::vector<std::string>;

CommandLine parse(const Words& words) {
  FileLedger ledger;
  return parse_command_line(expand_response_files(words, ledger));
}

std::string refusal(const Words& words) {
  return failure_code([&] { parse(words); });
}

TEST(CommandLine, DefaultsToPrintingRecordsBetweenTheStandardStreams) {
  const CommandLine line = parse({});
  EXPECT_EQ(line.action->name, "print-records");
  EXPECT_EQ(line.load.path, "-");
  EXPECT_EQ(line.output, "-");
  EXPECT_TRUE(line.load.warn_on_unused_template_arguments);
  EXPECT_TRUE(line.flags.is_on(kLongStringLiterals));
  EXPECT_EQ(line.colour, std::nullopt);
}

TEST(CommandLine, TakesFoldersAndMacrosInEverySpelling) {
  const CommandLine line = parse({"-Ia", "-I", "b", "-I=c", "--I", "d", "--I=e", "--If", "-Ig=h",
                                  "-I", "-Ii", "-DA", "-D", "B", "-D=C", "--DD"});
  EXPECT_THAT(line.load.include_folders, ElementsAre("a", "b", "c", "d", "e", "f", "g=h", "-Ii"));
  EXPECT_THAT(line.load.macros, ElementsAre("A", "B", "C", "D"));
}

TEST(CommandLine, TakesOneDashOrTwoAndAValueEitherWay) {
  for (const Words& words : {Words{"-o", "x"}, {"--o", "x"}, {"-o=x"}, {"--o=x"}}) {
    EXPECT_EQ(parse(words).output, "x") << words.front();
  }
  EXPECT_EQ(parse({"-o", "x", "-d=y"}).depfile, "y");
  EXPECT_EQ(parse({"--dump-json"}).action->name, "dump-json");
}

TEST(CommandLine, KeepsTheLastOfRepeatedOptions) {
  const CommandLine line = parse({"-o=x", "-dump-json", "-o=y", "-gen-x86-fold-tables",
                                  "-print-enums", "-class", "A", "--class=B"});
  EXPECT_EQ(line.output, "y");
  EXPECT_EQ(line.flags.text(**line.action->flags.begin()), "B");
}

TEST(CommandLine, ReadsSwitches) {
  for (const std::string on : {"", "=", "=1", "=true", "=True", "=TRUE"}) {
    EXPECT_TRUE(parse({"-write-if-changed" + on}).write_if_changed) << on;
  }
  for (const std::string off : {"=0", "=false", "=False", "=FALSE"}) {
    EXPECT_FALSE(parse({"--long-string-literals" + off}).flags.is_on(kLongStringLiterals)) << off;
  }
  EXPECT_FALSE(parse({"-no-warn-on-unused-template-args"}).load.warn_on_unused_template_arguments);
  EXPECT_EQ(parse({"--time-phases", "false"}).load.path, "false");
}

TEST(CommandLine, FindsTheInputAnywhere) {
  EXPECT_EQ(parse({"a.td", "-o", "x"}).load.path, "a.td");
  EXPECT_EQ(parse({"-o", "x", "-"}).load.path, "-");
  EXPECT_EQ(parse({"--", "-a.td"}).load.path, "-a.td");
}

TEST(CommandLine, RefusesAbbreviationsAndGroups) {
  for (const char* word : {"-dump", "--null", "--write", "-debug", "-ox", "-v", "-=", "---o"}) {
    EXPECT_EQ(refusal({word, "a.td"}), "unknown-option") << word;
  }
  EXPECT_EQ(refusal({"--cla"}), "unknown-option");
}

TEST(CommandLine, RefusesWhatMakesNoSense) {
  EXPECT_EQ(refusal({"a.td", "b.td"}), "several-inputs");
  EXPECT_EQ(refusal({"a.td", "--", "b.td"}), "several-inputs");
  EXPECT_EQ(refusal({"-o"}), "missing-option-value");
  EXPECT_EQ(refusal({"-o="}), "missing-option-value");
  EXPECT_EQ(refusal({"-I"}), "missing-option-value");
  EXPECT_EQ(refusal({"-d", "x.d"}), "depfile-without-output");
  for (const char* word : {"--color=yes", "-null-backend=1", "-DX=1", "-D1x", "-D="}) {
    EXPECT_EQ(refusal({word}), "bad-option-value") << word;
  }
}

TEST(CommandLine, SuggestsAnOption) {
  EXPECT_THAT(run_in_process({"-print-recrods"}).err, HasSubstr("did you mean '-print-records'?"));
  EXPECT_THAT(run_in_process({"--write"}).err, HasSubstr("did you mean '--write-if-changed'?"));
}

TEST(CommandLine, AcceptsTheFlagsOfOtherActions) {
  EXPECT_EQ(parse({"-null-backend", "-omit-comments", "-asmwriternum", "1", "a.td"}).load.path,
            "a.td");
}

TEST(Actions, AreListedOnce) {
  std::set<std::string_view> names;
  for (const Action* action : all_actions()) {
    EXPECT_TRUE(names.insert(action->name).second) << action->name;
  }
}

// The parser knows a flag by its name alone.
TEST(Actions, AgreeOnTheKindOfAFlag) {
  std::map<std::string_view, Flag::Kind> kinds;
  for (const Action* action : all_actions()) {
    for (const Flag* flag : action->flags) {
      EXPECT_EQ(kinds.try_emplace(flag->name, flag->kind).first->second, flag->kind) << flag->name;
    }
  }
}

TEST(Options, ReadNumbersAsLlvmDoes) {
  const Flag flag{.name = "asmwriternum", .kind = Flag::kNumber, .default_value = "7"};
  const auto value_after = [&](const std::string& text) {
    return parse({"-asmwriternum", text}).flags.number(flag);
  };
  EXPECT_EQ(FlagValues().number(flag), 7U);
  for (const char* text : {"26", "0x1a", "0X1A", "0b11010", "0B011010", "0o32", "032"}) {
    EXPECT_EQ(value_after(text), 26U) << text;
  }
  EXPECT_EQ(value_after("0"), 0U);
  EXPECT_EQ(value_after("0xffffffff"), 4294967295U);
  for (const char* text : {"", "-1", "-0", "+1", " 1", "1x", "4294967296", "0x", "0b", "0b2", "08",
                           "0O7", "0x0x1", "0x-1"}) {
    EXPECT_EQ(failure_code([&] { value_after(text); }), "bad-option-value") << text;
  }
}

TEST(ResponseFiles, SplitAsLlvmDoes) {
  EXPECT_THAT(split_words(" a\t'b c'\n\"d 'e\"f g\\ h \"\\\"\" '' i\\"),
              ElementsAre("a", "b c", "d 'ef", "g h", "\"", "i\\"));
  EXPECT_THAT(split_words("'' \"\" a''b\r\nc\fd\ve 'f\\'g\r\nh' i\\\nj 'open end"),
              ElementsAre("ab", "c\fd\ve", "f'g\r\nh", "i\nj", "open end"));
  EXPECT_THAT(split_words(" ''"), ElementsAre());
}

TEST(ResponseFiles, NestAndMayComeFromWindows) {
  const TempFolder folder;
  const std::string inner = folder.write("inner", "\xEF\xBB\xBF-DB\r\n-DC\r\n");
  const std::string outer = folder.write("outer", "-DA '@" + inner + "' -DD");
  EXPECT_THAT(parse({"@" + outer, "-DE"}).load.macros, ElementsAre("A", "B", "C", "D", "E"));
}

TEST(ResponseFiles, MayBeInUtf16) {
  using std::string_view_literals::operator""sv;
  const TempFolder folder;
  const auto file = [&](std::string_view bytes) {
    return Words{"@" + folder.write("file", bytes)};
  };
  EXPECT_EQ(parse(file("\xFF\xFEx\0\xE9\0\x3D\xD8\0\xDE\r\0\n\0"sv)).load.path,
            "x\u00e9\U0001F600");
  EXPECT_EQ(parse(file("\xFE\xFF\0x\0\xE9\xD8\x3D\xDE\0"sv)).load.path, "x\u00e9\U0001F600");
  // Half a unit, half a pair, no mark, and UTF-32.
  for (const auto bytes :
       {"\xFF\xFEx\0y"sv, "\xFF\xFE\x3D\xD8x\0"sv, "x\0y\0"sv, "\xFF\xFE\0\0x\0\0\0"sv}) {
    EXPECT_EQ(refusal(file(bytes)), "unreadable-file");
  }
}

TEST(ResponseFiles, ThatCannotBeUsed) {
  const TempFolder folder;
  const std::string loop = "@" + folder.path("loop");
  folder.write("loop", fmt::format("'{0}' '{0}'", loop));
  EXPECT_EQ(refusal({loop}), "response-file-cycle");
  EXPECT_EQ(refusal({"@" + folder.path()}), "unreadable-file");
  EXPECT_EQ(parse({"@no-such-file"}).load.path, "@no-such-file");
}

}  // namespace
}  // namespace tablewright::test
