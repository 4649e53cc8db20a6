// No run replaces a file that it reads, and one that is refused, fails or is stopped changes none.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <map>

#include "base/system/files.h"
#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

constexpr const char* kIsInput = "is both an input and an output";
constexpr const char* kIsTwice = "is written twice";
constexpr const char* kOpcodes = "llvm/Support/TargetOpcodes.def";

/// The folder has its own copies of Wren, in `w`, and of the files that a test could harm.
class LostFiles : public testing::Test {
 protected:
  LostFiles() {
    fs::copy(project_root() + "/examples/wren", folder.path("w"));
    for (const std::string name :
         {"llvm/Target/Target.td", "llvm/Config/llvm-config.h", kOpcodes}) {
      folder.write(name, read_file(llvm_include_folder() + '/' + name));
    }
    folder.write("a.td", "def A;\n");
    folder.write("b.td", "def B;\n");
    folder.write("root.td", "include \"b.td\"\n");
    folder.write("list", "ADD\n");
  }

  /// Runs a shell command with both programs on `PATH`. `"${wren[@]}"` has the words that load
  /// Wren.
  RunResult shell(const std::string& command) const {
    const std::string setting = R"(PATH=$(dirname "$0"):$PATH; wren=(w/Wren.td -Iw -I "$1"); )";
    return folder.run("bash", {"-c", setting + command, tblgen_program(), llvm_include_folder()});
  }

  /// Each path, with a hash of its text.
  std::map<std::string, std::size_t> contents() const {
    std::map<std::string, std::size_t> found;
    for (const auto& entry : fs::recursive_directory_iterator(folder.path())) {
      const std::string text = entry.is_regular_file() ? read_file(entry.path()) : "";
      found[entry.path().lexically_relative(folder.path())] = std::hash<std::string>()(text);
    }
    return found;
  }

  void expect_no_change(const std::string& command, const std::string& message, int status = 1) {
    SCOPED_TRACE(command);
    const auto before = contents();
    const RunResult result = shell(command);
    EXPECT_EQ(result.status, status);
    EXPECT_THAT(result.err, HasSubstr(message));
    EXPECT_EQ(contents(), before);
  }

  TempFolder folder;
};

TEST_F(LostFiles, AnInputIsKnownByAnyName) {
  fs::create_symlink("b.td", folder.path("soft"));
  fs::create_hard_link(folder.path("b.td"), folder.path("hard"));
  fs::create_directory_symlink(".", folder.path("w/here"));
  for (const char* name : {"b.td", "./b.td", "\"$PWD\"/b.td", "soft", "hard", "w/here/../b.td"}) {
    expect_no_change(fmt::format("tablewright-tblgen root.td -o {}", name), kIsInput);
    expect_no_change(fmt::format("tablewright-tblgen {} -o out -d b.td", name), kIsInput);
  }
  expect_no_change("tablewright-tblgen -o a.td <a.td", kIsInput);
  expect_no_change("tablewright-tblgen a.td >>a.td", kIsInput);
}

TEST_F(LostFiles, TheGeneratorKeepsEveryKindOfInput) {
  folder.write("outer", "@inner");
  folder.write("inner", "a.td");
  folder.write("REnums.inc", "");
  for (const char* words : {
           "@outer -o outer",
           "@outer -o inner",
           R"("${wren[@]}" -gen-emitter -o llvm/Support/TargetOpcodes.def)",
           R"("${wren[@]}" -gen-instr-encodings -list list -o list)",
           R"("${wren[@]}" -gen-global-isel -gisel-coverage-file list -o list)",
           R"("${wren[@]}" -gen-register-info @REnums.inc -o R.inc)",
       }) {
    expect_no_change(fmt::format("tablewright-tblgen {}", words), kIsInput);
  }
}

TEST_F(LostFiles, EveryCommandKeepsItsInputs) {
  for (const char* words : {
           "encodings w/Wren.td --list list -o list",
           "encodings w/Wren.td ADD -o llvm/Support/TargetOpcodes.def",
           "show w/Wren.td ADD -o w/Wren.td",
           "why w/Wren.td ADD.Size -o w/WrenFormats.td",
           "decode w/Wren.td 00000000 -o w/WrenFormats.td",
           "encode w/Wren.td ADD -o w/WrenFormats.td",
           "check w/Wren.td -o w/WrenFormats.td",
           "snippets w/Wren.td -o w/WrenFormats.td",
           "measure w/Wren.td -o w/WrenFormats.td",
           "measure w/Wren.td --html w/WrenFormats.td",
           "gen w/Wren.td --emit emitter -d w/WrenFormats.td",
           "gen w/Wren.td --emit emitter --out-dir new/deep -d new/../w/WrenFormats.td",
           "gen w/Wren.td --emit emitter -d llvm/Support/TargetOpcodes.def",
           "gen w/Wren.td --emit instr-encodings --flag=-list=list -d list",
           "gen w/Wren.td --emit emitter --flag=@flags -d flags",
       }) {
    folder.write("flags", "-DA");
    expect_no_change(fmt::format("tablewright {}", words), kIsInput);
  }
}

TEST_F(LostFiles, NoJobReplacesWhatAFailedOneMayRead) {
  folder.write("early.td", "include \"missing.td\"\ninclude \"b.td\"\n");
  for (const char* other : {"early.td -o c.txt", "b.td -no-such-option -o c.txt"}) {
    folder.write("jobs", fmt::format("a.td -o b.td\n{}", other));
    expect_no_change("tablewright gen --jobs jobs", "may be an input");
  }
}

TEST_F(LostFiles, OutputsThatMayBeInputsAreNamedInTheOrderOfTheJobs) {
  std::string jobs;
  std::string in_order;
  for (const char* name : {"q.td", "p.td", "s.td", "r.td"}) folder.write(name, "");
  for (const char* name : {"r.td", "p.td", "q.td", "s.td"}) {
    jobs += fmt::format("a.td -o {}\n", name);
    in_order += fmt::format("'{}' is an output.*", name);
  }
  folder.write("jobs", jobs + "b.td -no-such-option\n");
  EXPECT_THAT(folder.run(tablewright_program(), {"gen", "--jobs", "jobs"}).err,
              testing::ContainsRegex(in_order));
}

TEST_F(LostFiles, NoJobReplacesWhatAnotherReads) {
  folder.write("words", "-DA");
  folder.write("broken.td", "include \"b.td\"\ndef C : Missing;\n");
  for (const char* jobs : {
           "a.td -o b.td\nb.td -o c.txt",
           "b.td -o c.txt\na.td -o b.td",
           "a.td -o b.td\nroot.td -o c.txt",
           "a.td -o b.td\nbroken.td -o c.txt",
           "a.td -o c.txt\na.td -o jobs",
           "a.td -o words\na.td @words -o c.txt",
           "a.td -o words\na.td @words -no-such-option",
       }) {
    SCOPED_TRACE(jobs);
    folder.write("jobs", jobs);
    expect_no_change("tablewright gen --jobs jobs -j1", kIsInput);
    expect_no_change("tablewright gen --jobs jobs -j2", kIsInput);
  }
}

TEST_F(LostFiles, NoFileIsWrittenTwice) {
  fs::create_symlink("s.inc", folder.path("ahead"));
  folder.write("jobs", "a.td -o other\na.td -o s.inc\nb.td -o ahead");
  for (const char* command : {
           "tablewright-tblgen a.td -o s.inc -d s.inc",
           "tablewright-tblgen a.td -o s.inc -d ahead",
           R"(tablewright-tblgen "${wren[@]}" -gen-register-info -o R.inc -d REnums.inc)",
           "tablewright gen --jobs jobs",
           "tablewright gen w/Wren.td --emit emitter --out-dir new -d new/WrenGenMCCodeEmitter.inc",
           "tablewright measure w/Wren.td -o s.inc --html ./s.inc",
       }) {
    expect_no_change(command, kIsTwice);
  }
  EXPECT_EQ(shell("tablewright-tblgen a.td -o /dev/null -d /dev/null").status, 0);
}

TEST_F(LostFiles, AJobWritesAllItsFilesOrNone) {
  for (const char* name : {"R.inc", "R.d", "REnums.inc", "RHeader.inc"}) folder.write(name, "old");
  folder.write("RTargetDesc.inc/in-the-way", "");
  const std::string words = R"("${wren[@]}" -gen-register-info -o R.inc -d R.d)";
  expect_no_change("tablewright-tblgen " + words, "cannot write 'RTargetDesc.inc'");
  expect_no_change("tablewright gen --jobs <(printf '%q ' " + words + ")",
                   "cannot write 'RTargetDesc.inc'");
  expect_no_change("tablewright-tblgen a.td -d R.d -o /dev/full", "cannot write");
  expect_no_change("tablewright gen w/Wren.td --emit emitter -d absent/all.d", "cannot write");
}

TEST_F(LostFiles, AReadOnlyOutputStays) {
  ASSERT_EQ(shell("tablewright-tblgen a.td -o out && chmod a-w out").status, 0);
  folder.write("jobs", "b.td -o out -d out.d");
  for (const char* command :
       {"tablewright-tblgen b.td -o out -d out.d", "tablewright gen --jobs jobs",
        "tablewright show w/Wren.td ADD -o out"}) {
    expect_no_change(command, "cannot write 'out': Permission denied");
  }
  EXPECT_EQ(shell("tablewright-tblgen a.td -o out --write-if-changed").status, 0);
}

TEST_F(LostFiles, AnOutputThatOnlyOthersMayWriteStays) {
  // Root may write anywhere, until it gives up that right.
  const std::string as_user = geteuid() == 0 ? "setpriv --bounding-set=-dac_override " : "";
  if (shell(as_user + "true").status != 0) GTEST_SKIP() << "setpriv does not work here";
  fs::permissions(folder.write("out", "old"), fs::perms::owner_read | fs::perms::group_write);
  expect_no_change(as_user + "tablewright-tblgen a.td -o out", "Permission denied");
}

// Wren cannot be measured, so these messages come before any sweep.
TEST_F(LostFiles, PlacesAreCheckedBeforeLongWork) {
  for (const char* words : {"-o absent/out", "--html absent/page", "--html absent/", "--html w"}) {
    expect_no_change(fmt::format("tablewright measure w/Wren.td {}", words), "cannot write");
  }
  expect_no_change("tablewright measure w/Wren.td --html ''", "needs the name of a file");
}

// Each program has a file waiting beside its place when it opens the pipe, and stalls there.
TEST_F(LostFiles, ASignalLeavesNothingBehind) {
  folder.write("out", "old");
  folder.write("large.td", "foreach i = 0...100000 in def Record#i;");
  folder.write("jobs", "a.td -o out\npipe -o other");
  ASSERT_EQ(shell("mkfifo pipe").status, 0);
  const auto stalled = [](const char* end, int signal, const char* command) {
    return fmt::format(
        "({{ ls out.*.tmp >&2; kill -{} $$; }} 3{}pipe &); exec env --default-signal {}", signal,
        end, command);
  };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    expect_no_change(stalled(">", signal, "tablewright gen --jobs jobs -j1"), "-0.tmp",
                     128 + signal);
    expect_no_change(stalled("<", signal, "tablewright-tblgen large.td -d out -o pipe"), "-0.tmp",
                     128 + signal);
  }
  EXPECT_EQ(shell(stalled(">", SIGHUP, "nohup tablewright gen --jobs jobs -j1")).status, 0);
}

}  // namespace
}  // namespace tablewright::test
