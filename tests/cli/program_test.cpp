// The program as a build or a shell sees it.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "cli/common/actions.h"
#include "support/generated_code.h"
#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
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

TEST_F(Program, NamesExtraFilesAfterTheMainOne) {
  ASSERT_NO_FATAL_FAILURE(generate(folder, wren_description(), "-gen-register-info", "G.I.inc"));
  EXPECT_THAT(folder.names(), ElementsAre("G.I.inc", "G.IEnums.inc", "G.IHeader.inc",
                                          "G.IMCDesc.inc", "G.ITargetDesc.inc", "good.td"));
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
  const std::string whole = "before\n" + folder.run_tblgen({"good.td"}).out + "after\n";
  shell(R"({ echo before; "$0" good.td -o /dev/stdout; echo after; } >log)");
  EXPECT_EQ(folder.read("log"), whole);
  shell(R"(rm log; { echo before >&3; "$0" good.td -o /dev/fd/3; echo after >&3; } 3>>log)");
  EXPECT_EQ(folder.read("log"), whole);

  fs::create_symlink("/dev/null", folder.path("null"));
  ASSERT_NO_FATAL_FAILURE(generate(folder, wren_description(), "-gen-register-info", "null"));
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

  std::string classes = "class C {";
  for (int i = 0; i < 2000; ++i) classes += fmt::format("int F{};", i);
  for (int i = 0; i < 8000; ++i) classes += fmt::format("}}\nclass D{} : C {{", i);
  folder.write("classes.td", classes + "}");
  EXPECT_THAT(shell(R"(ulimit -v 400000; "$0" -null-backend classes.td)").err,
              AllOf(StartsWith("classes.td:"), HasSubstr("[out-of-memory]")));

  folder.write("long.td", R"(defvar Text = !foldl("x", !range(20), half, i, half # half);
                             def A { list<string> Copies = !listsplat(Text, 1000); })");
  EXPECT_THAT(shell(R"(ulimit -v 300000; "$0" long.td)").err,
              AllOf(StartsWith("long.td:1:"), HasSubstr("memory ran out in -print-records")));
}

TEST_F(Program, RunsASmallInputInLittleMemory) {
  const std::string records = folder.run_tblgen({"good.td"}).out;
  folder.write("jobs", "good.td\ngood.td -DA\n");
  const auto gen_under = [&](const std::string& limit) {
    return folder.run(
        "bash", {"-c", R"(ulimit $1; "$0" gen --jobs jobs -j2)", tablewright_program(), limit});
  };
  for (const std::string limit : {"-d 20000", "-d 60000", "-d 100000", "-v 300000"}) {
    EXPECT_EQ(shell(fmt::format(R"(ulimit {}; "$0" good.td)", limit)).out, records) << limit;
    EXPECT_EQ(gen_under(limit).out, records + records) << limit;
  }
  for (const RunResult& result :
       {shell(R"(ulimit -v 60000; "$0" good.td)"), gen_under("-v 60000")}) {
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err,
                AllOf(HasSubstr("out of memory"), HasSubstr("'ulimit -v' allows only 60000")));
  }
}

TEST_F(Program, NamesTheEncodingThatItCannotRead) {
  const std::string wren = wren_description();
  for (const std::string encoding :
       {"UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32", "UTF-32LE", "UTF-32BE"}) {
    const std::string bytes = folder.run("iconv", {"-f", "UTF-8", "-t", encoding, "good.td"}).out;
    folder.write("wide", bytes);
    const RunResult included = folder.run_tblgen({}, "include \"wide\"");
    EXPECT_THAT(included.err, StartsWith("<stdin>:1:9: error: "));
    for (const RunResult& result :
         {folder.run_tblgen({"wide"}), folder.run_tblgen({}, bytes), included,
          folder.run(tablewright_program(), {"gen", "--jobs", "wide"}),
          folder.run(tablewright_program(), {"encodings", wren, "--list", "wide"})}) {
      EXPECT_EQ(result.status, 1);
      EXPECT_THAT(result.err,
                  HasSubstr("it is in " + encoding.substr(0, 6) + "; save it as UTF-8"));
    }
  }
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
