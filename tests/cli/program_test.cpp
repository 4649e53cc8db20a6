// The program as a build or a shell sees it.
#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "cli/actions.h"
#include "cli/outputs.h"
#include "support/generated_code.h"
#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Program : public testing::Test {
 protected:
  Program() { folder.write("good.td", "def A;\n"); }

  /// Runs a shell command in which `$0` is the program.
  RunResult shell(const std::string& command) const {
    return folder.run("bash", {"-o", "pipefail", "-c", command, tblgen_program()});
  }

  TempFolder folder;
};

TEST_F(Program, ReadsStandardInput) {
  EXPECT_THAT(folder.run_tblgen({}, "def Piped;").out, HasSubstr("def Piped {"));
  EXPECT_THAT(run_in_process({"-"}, "\ndef A : B;").err, StartsWith("<stdin>:2:9: error: "));
  EXPECT_THAT(run_in_process({"-print-detailed-records"}, "def A;").out,
              AllOf(StartsWith("DETAILED RECORDS for file -\n"), HasSubstr("A  |<stdin>:1|")));
}

TEST_F(Program, NamesAMissingInput) {
  const RunResult result = folder.run_tblgen({"absent.td"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, AllOf(StartsWith("tablewright-tblgen: error: "), HasSubstr("absent.td")));
}

TEST_F(Program, ShowsHelpAndVersion) {
  const RunResult help = run_in_process({"--help", "--never-read"});
  EXPECT_EQ(help.status, 0);
  for (const Action* action : all_actions()) {
    EXPECT_THAT(help.out, HasSubstr(" -" + std::string(action->name)));
    for (const Flag* flag : action->flags) {
      EXPECT_THAT(help.out, HasSubstr(" --" + std::string(flag->name)));
    }
  }
  EXPECT_THAT(help.out, ContainsRegex("--optimize-match-table [^\n]*\\(default: true\\)"));
  EXPECT_THAT(run_in_process({"-version"}).out, StartsWith("tablewright-tblgen "));
}

TEST_F(Program, ColoursOnlyWhenAsked) {
  EXPECT_THAT(run_in_process({"--color"}, "oops").err, HasSubstr("\x1b["));
  EXPECT_THAT(folder.run_tblgen({}, "oops").err, AllOf(HasSubstr("error"), Not(HasSubstr("\x1b"))));
}

TEST_F(Program, ReportsPhasesApartFromTheOutput) {
  const RunResult result = run_in_process({"-null-backend", "-time-phases"});
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, AllOf(HasSubstr("load"), HasSubstr("generate"), HasSubstr("write")));
}

TEST_F(Program, SucceedsDespiteAWarningAndCanSilenceIt) {
  const RunResult warned = run_in_process({}, "class C<int n>;");
  EXPECT_EQ(warned.status, 0);
  EXPECT_THAT(warned.err, HasSubstr("warning: "));
  EXPECT_EQ(run_in_process({"--no-warn-on-unused-template-args"}, "class C<int n>;").err, "");
}

TEST_F(Program, LeavesFilesAloneWhenItFails) {
  folder.write("out", "old");
  EXPECT_EQ(folder.run_tblgen({"-o", "out", "-d", "out.d"}, "def A : Missing;").status, 1);
  EXPECT_EQ(folder.run_tblgen({"-o", "out", "-d", "out.d", "-print-sets", "good.td"}).status, 1);
  EXPECT_EQ(folder.run_tblgen({"-o", "out", "-d", "absent/out.d", "good.td"}).status, 1);
  EXPECT_EQ(folder.read("out"), "old");
  EXPECT_THAT(folder.names(), ElementsAre("good.td", "out"));
}

TEST_F(Program, WritesIfChangedButAlwaysWritesTheDepfile) {
  const std::vector<std::string> line{"good.td", "-o=out", "-d=out.d", "--write-if-changed"};
  folder.run_tblgen(line);
  const auto long_ago = fs::last_write_time(folder.path("out")) - std::chrono::hours(1);
  fs::last_write_time(folder.path("out"), long_ago);
  fs::remove(folder.path("out.d"));

  folder.run_tblgen(line);
  EXPECT_TRUE(fs::last_write_time(folder.path("out")) == long_ago);
  EXPECT_EQ(folder.read("out.d"), "out: good.td\n");

  folder.write("good.td", "def B;\n");
  folder.run_tblgen(line);
  EXPECT_THAT(folder.read("out"), HasSubstr("def B"));
}

TEST_F(Program, ListsIncludedFilesSortedAndEscaped) {
  folder.write("my dir/$b#.td", "");
  folder.write("a.td", "");
  folder.run_tblgen({"-Imy dir", "-o", "x y.inc", "-d", "deps"},
                    R"(include "$b#.td" include "a.td" include "a.td")");
  EXPECT_EQ(folder.read("deps"), "x\\ y.inc: a.td my\\ dir/$$b\\#.td\n");
}

TEST_F(Program, WritesADepfileThatNinjaReadsBack) {
  if (shell("command -v ninja").status != 0) GTEST_SKIP() << "ninja is not installed";
  const std::string part = folder.write("a: b/c:$#.td", "");
  folder.write("root.td", R"(include "a: b/c:$#.td")");
  folder.write("build.ninja",
               "rule r\n command = \"$$PROGRAM\" $in -o $out -d deps\n"
               " depfile = deps\nbuild x$:y: r root.td\n");
  const auto build = [&] { return shell(R"(PROGRAM="$0" ninja)").out; };
  EXPECT_THAT(build(), HasSubstr("[1/1]"));
  EXPECT_EQ(folder.read("deps"), "x\\:y: a\\:\\ b/c\\:$$\\#.td\n");
  EXPECT_THAT(build(), HasSubstr("no work to do"));
  fs::last_write_time(part, fs::last_write_time(part) + std::chrono::hours(1));
  EXPECT_THAT(build(), HasSubstr("[1/1]"));
}

TEST_F(Program, ListsTheFileThatNumbersGenericOpcodes) {
  ASSERT_NO_FATAL_FAILURE(generate(folder, wren_description(), "-gen-emitter", "out", {"-d=deps"}));
  EXPECT_THAT(folder.read("deps"), EndsWith("/Support/TargetOpcodes.def\n"));
}

TEST_F(Program, NeverWritesOverTheDescription) {
  folder.write("root.td", "include \"good.td\"");
  fs::create_symlink("good.td", folder.path("link"));
  for (const RunResult& result :
       {folder.run_tblgen({"good.td", "-o", "./good.td"}),
        folder.run_tblgen({"root.td", "-o=link"}),
        folder.run_tblgen({"root.td", "-o=out", "-d=good.td"}),
        folder.run(tablewright_program(), {"show", "root.td", "A", "-o", "good.td"})}) {
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("is both an input and an output"));
  }
  EXPECT_EQ(folder.read("good.td"), "def A;\n");
}

TEST_F(Program, NamesExtraFilesAfterTheMainOne) {
  const Output output{"main", {{"Enums.inc", "extra"}}};
  write_outputs({.output = folder.path("Gen.Info.inc")}, output, {});
  EXPECT_EQ(folder.read("Gen.Info.inc"), "main");
  EXPECT_EQ(folder.read("Gen.InfoEnums.inc"), "extra");

  std::string printed;
  write_outputs({}, output, {.write_output = [&](std::string_view text) { printed += text; }});
  EXPECT_EQ(printed, "mainextra");
}

TEST_F(Program, ReportsAClosedPipeAndAFullDisk) {
  folder.write("large.td", "foreach i = 0...30000 in def Record#i;");
  folder.write("out", "old");
  for (const char* command : {R"("$0" large.td | true)", R"("$0" good.td >/dev/full)",
                              R"(ulimit -f 8; "$0" large.td -o out)"}) {
    const RunResult result = shell(command);
    EXPECT_EQ(result.status, 1) << command;
    EXPECT_THAT(result.err, HasSubstr("cannot write")) << command;
  }
  EXPECT_EQ(folder.read("out"), "old");
  EXPECT_THAT(folder.names(), ElementsAre("good.td", "large.td", "out"));
}

TEST_F(Program, ReportsAnUnwritableFolder) {
  // Root may write anywhere, until it gives up that right.
  const std::string as_user = geteuid() == 0 ? "setpriv --bounding-set=-dac_override " : "";
  if (shell(as_user + "true").status != 0) GTEST_SKIP() << "setpriv does not work here";
  folder.write("locked/out", "old");
  const RunResult result = shell("chmod a-w locked; " + as_user + R"("$0" good.td -o locked/out)");
  fs::permissions(folder.path("locked"), fs::perms::owner_all);
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, AllOf(HasSubstr("cannot write"), HasSubstr("locked/out")));
  EXPECT_EQ(folder.read("locked/out"), "old");
}

TEST_F(Program, KeepsTheOldOutputWhenKilledInMidWrite) {
  folder.write("out", "old");
  folder.write("kill.cpp", R"(
    #include <signal.h>
    #include <sys/syscall.h>
    #include <unistd.h>
    extern "C" ssize_t write(int file, const void* text, size_t size) {
      syscall(SYS_write, file, text, size / 2);
      return raise(SIGKILL);
    })");
  ASSERT_EQ(folder.run(cxx_compiler(), {"-shared", "-fPIC", "kill.cpp", "-o", "kill.so"}).status,
            0);
  EXPECT_EQ(shell(R"(LD_PRELOAD=./kill.so "$0" good.td -o out)").status, 128 + SIGKILL);
  EXPECT_EQ(folder.read("out"), "old");
  EXPECT_EQ(folder.run_tblgen({"good.td", "-o", "out"}).status, 0);
  EXPECT_THAT(folder.read("out"), HasSubstr("def A"));
}

TEST_F(Program, KeepsTheOldOutputWhenOnlyClosingFails) {
  folder.write("out", "old");
  folder.write("quota.cpp", R"(
    #include <errno.h>
    #include <fcntl.h>
    extern "C" int close(int file) {
      errno = EDQUOT;
      return (fcntl(file, F_GETFL) & O_ACCMODE) == O_WRONLY ? -1 : 0;
    })");
  ASSERT_EQ(folder.run(cxx_compiler(), {"-shared", "-fPIC", "quota.cpp", "-o", "quota.so"}).status,
            0);
  EXPECT_THAT(shell(R"(LD_PRELOAD=./quota.so "$0" good.td -o out)").err, HasSubstr("cannot write"));
  EXPECT_EQ(folder.read("out"), "old");
}

TEST_F(Program, WritesThroughALinkToNothingAndToTheLongestName) {
  folder.write("sub/other", "");
  fs::create_symlink("real", folder.path("sub/link"));
  EXPECT_EQ(folder.run_tblgen({"good.td", "-o", "sub/link"}).status, 0);
  EXPECT_TRUE(fs::is_symlink(folder.path("sub/link")));
  EXPECT_THAT(folder.read("sub/real"), HasSubstr("def A"));

  fs::create_symlink("loop", folder.path("loop"));
  EXPECT_THAT(folder.run_tblgen({"good.td", "-o", "loop"}).err, HasSubstr("cannot write"));
  EXPECT_EQ(folder.run_tblgen({"good.td", "-o", std::string(255, 'x')}).status, 0);
}

TEST_F(Program, WritesIntoStreamsAndNotBesideThem) {
  shell(R"({ echo before; "$0" good.td -o /dev/stdout; echo after; } >log)");
  EXPECT_EQ(folder.read("log"), "before\n" + folder.run_tblgen({"good.td"}).out + "after\n");

  fs::create_symlink("/dev/null", folder.path("null"));
  write_outputs({.output = folder.path("null")}, {"main", {{"Enums.inc", "extra"}}}, {});
  EXPECT_THAT(folder.names(), ElementsAre("good.td", "log", "null"));
}

TEST_F(Program, TakesPathsWithSpaces) {
  folder.write("my parts/first part.td", "def A;\n");
  folder.write("my root.td", "include \"first part.td\"\n");
  EXPECT_EQ(folder.run_tblgen({"my root.td", "-I", "my parts", "-o", "my parts/an output"}).status,
            0);
  EXPECT_EQ(folder.read("my parts/an output"), folder.run_tblgen({"good.td"}).out);
}

TEST_F(Program, SaysWhereMemoryRanOut) {
  folder.write("large.td",
               "def A;\ndefvar Rows = !foreach(i, !range(99), !listsplat(i, 4000000));");
  const RunResult result = shell(R"(ulimit -v 300000; "$0" large.td)");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, AllOf(StartsWith("large.td:2:"), HasSubstr("[out-of-memory]")));

  folder.write("long.td", R"(defvar Text = !foldl("x", !range(20), half, i, half # half);
                             def A { list<string> Copies = !listsplat(Text, 1000); })");
  EXPECT_THAT(shell(R"(ulimit -v 300000; "$0" long.td)").err,
              AllOf(StartsWith("long.td:1:"), HasSubstr("memory ran out in -print-records")));
}

TEST_F(Program, DoesNotDependOnTheShellsStackLimit) {
  folder.write("deep.td", R"(
    class Sum<int n> { int Total = !if(n, !add(n, Sum<!sub(n, 1)>.Total), 0); }
    def Result { int Answer = Sum<1000>.Total; })");
  const RunResult result = shell(R"(ulimit -s 128; "$0" deep.td)");
  EXPECT_THAT(result.out, HasSubstr("int Answer = 500500;")) << result.err;
}

// A case file cannot hold these bytes.
TEST(JsonDump, EscapesControlBytesAndReplacesBrokenCharacters) {
  const auto json_of = [](const std::string& text) {
    return run_in_process({"-dump-json"}, "def A { string s = \"" + text + "\"; }").out;
  };
  EXPECT_THAT(json_of("\x01\b\f\x7f"), HasSubstr("\"\\u0001\\u0008\\u000c\x7f\""));
  EXPECT_THAT(json_of("\u00e9\u20ac\U0001F600"), HasSubstr("\"\u00e9\u20ac\U0001F600\""));
  EXPECT_THAT(json_of("\xff \xc3( \xe2\x82 \xed\xa0\x80 \xf0\x9f"),
              HasSubstr("\"\uFFFD \uFFFD( \uFFFD \uFFFD\uFFFD\uFFFD \uFFFD\""));
}

}  // namespace
}  // namespace tablewright::test
