#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <atomic>
#include <filesystem>
#include <functional>
#include <thread>

#include "base/diagnostics.h"
#include "base/system/files.h"
#include "cli/common/schedule.h"
#include "cli/tablewright/gen/job_list.h"
#include "support/generated_code.h"
#include "support/places.h"
#include "support/run.h"
#include "support/wren_tree.h"

namespace tablewright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

RunResult gen(const TempFolder& folder, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "gen");
  return folder.run(tablewright_program(), std::move(arguments));
}

/// How often `work` opens the file.
int count_openings(const std::string& path, const std::function<void()>& work) {
  const int watcher = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
  // The kernel merges equal events that follow each other, so closings must come between.
  inotify_add_watch(watcher, path.c_str(), IN_OPEN | IN_CLOSE);
  work();
  int count = 0;
  for (inotify_event event{}; read(watcher, &event, sizeof event) > 0;) {
    if ((event.mask & IN_OPEN) != 0) ++count;
  }
  close(watcher);
  return count;
}

TEST(ShellWords, QuoteAsAShellDoes) {
  const auto words = [](std::string_view line) { return shell_words(line, Location{1}); };
  EXPECT_THAT(words(R"( a\ b 'c\ "d' "e\"\f"g '' $HOME/* x#y # rest)"),
              ElementsAre("a b", R"(c\ "d)", R"(e"\fg)", "", "$HOME/*", "x#y"));
  EXPECT_THAT(words(" \t# nothing"), IsEmpty());
  EXPECT_THROW(words("a 'b"), Failure);
  EXPECT_THROW(words("a \\"), Failure);
}

TEST(Schedule, RunsEachJobOnceWithNoMoreGroupsLoadedThanThreads) {
  constexpr unsigned kThreads = 3;
  std::vector<std::size_t> sizes;
  for (std::size_t i = 0; i < 200; ++i) sizes.push_back(1 + i % 7);
  std::vector<std::atomic<unsigned>> jobs_run(sizes.size());
  std::vector<std::atomic<bool>> is_loaded(sizes.size());
  std::atomic<unsigned> loaded = 0;
  run_groups(sizes, kThreads,
             {.load =
                  [&](std::size_t group) {
                    EXPECT_LE(++loaded, kThreads);
                    std::this_thread::yield();
                    is_loaded[group] = true;
                  },
              .run =
                  [&](std::size_t group, std::size_t job) {
                    std::this_thread::yield();
                    EXPECT_TRUE(is_loaded[group]);
                    jobs_run[group] += 1U << job;
                  },
              .release =
                  [&](std::size_t group) {
                    is_loaded[group] = false;
                    --loaded;
                  }});
  EXPECT_EQ(loaded, 0U);
  for (std::size_t i = 0; i < sizes.size(); ++i) EXPECT_EQ(jobs_run[i], (1U << sizes[i]) - 1) << i;
}

TEST(Gen, WritesWhatSeparateRunsWriteAtAnyThreadCount) {
  const TempFolder separate;
  std::string jobs = "# Wren\n\n";
  for (const std::string action :
       {"gen-emitter", "gen-register-info", "gen-instr-info", "gen-subtarget", "gen-disassembler",
        "gen-pseudo-lowering", "dump-json"}) {
    const std::vector<std::string> words{
        '-' + action, wren_description(),    "-I", project_root() + "/examples/wren",
        "-I",         llvm_include_folder(), "-o", action + " out.inc",
        "-d",         action + ".d"};
    ASSERT_EQ(separate.run_tblgen(words).status, 0);
    for (const std::string& word : words) jobs += fmt::format("'{}' ", word);
    jobs += "\r\n";
  }
  const TempFolder lists;
  const std::string list = lists.write("jobs", jobs);
  for (const char* threads : {"1", "5"}) {
    const TempFolder together;
    const RunResult result = gen(together, {"--jobs", list, "-j", threads});
    ASSERT_EQ(result.status, 0) << result.err;
    ASSERT_EQ(together.names(), separate.names());
    for (const std::string& name : separate.names()) {
      EXPECT_TRUE(together.read(name) == separate.read(name)) << name;
    }
  }
}

// Each of these generators needs the instruction set, and building that reads TargetOpcodes.def.
TEST(Gen, ParsesAndBuildsTheModelOnceForEachDescription) {
  const TempFolder folder;
  const auto own_copy = [&](const std::string& name) {
    return folder.write(name, read_file(llvm_include_folder() + '/' + name));
  };
  own_copy("llvm/Config/llvm-config.h");
  const std::string source = own_copy("llvm/Target/Target.td");
  const std::string opcodes = own_copy("llvm/Support/TargetOpcodes.def");
  std::string jobs;
  for (const char* action : {"dag-isel", "fast-isel", "global-isel", "instr-info"}) {
    for (const char* macro : {"ONE", "OTHER"}) {
      jobs += fmt::format("-gen-{} -D{} '{}' -I '{}/examples/wren' -I '{}' -o /dev/null\n", action,
                          macro, wren_description(), project_root(), llvm_include_folder());
    }
  }
  folder.write("jobs", jobs);
  const auto run = [&] { EXPECT_EQ(gen(folder, {"--jobs", "jobs", "-j1"}).status, 0); };
  EXPECT_EQ(count_openings(source, run), 2);
  EXPECT_EQ(count_openings(opcodes, run), 2);
}

TEST(Gen, NamesEachFailingJobAndRunsTheOthers) {
  const TempFolder folder;
  folder.write("good.td", "class C;\ndef A : C;\n#ifdef MORE\ndef B : C;\n#endif\n");
  folder.write("bad.td", "def A : Missing;\n");
  folder.write("old", "kept");
  folder.write("jobs", R"(bad.td -o old
-print-enums -class=C good.td -DMORE
-dump-json bad.td -o never
-gen-emiter good.td
-print-enums -class=D good.td -o none
-null-backend
-print-enums -class=C good.td
)");
  const RunResult result = gen(folder, {"--jobs", "jobs", "-j4"});
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.out, "A, B, \nA, \n");
  EXPECT_EQ(folder.read("old"), "kept");
  EXPECT_THAT(folder.names(), ElementsAre("bad.td", "good.td", "jobs", "old"));
  for (const char* message :
       {"jobs:1:1: error: this job failed: -print-records bad.td -o old",
        "jobs:3:1: error: this job", "jobs:4:1: error: there is no option '-gen-emiter'",
        "jobs:5:1: error: this job", "jobs:6:1: error: a job must name", "3 of 5 jobs failed"}) {
    EXPECT_THAT(result.err, HasSubstr(message));
  }
  EXPECT_EQ(result.err.find("bad.td:1:"), result.err.rfind("bad.td:1:"));
  EXPECT_EQ(result.err, gen(folder, {"--jobs", "jobs", "-j1"}).err);
}

TEST(Gen, ShortFormUsesLlvmsNamesAndOneDepfile) {
  const TempFolder folder;
  const std::vector<std::string> words{
      wren_description(),  "--emit", "emitter,instr-info", "--out-dir", "out", "-d", "all.d",
      "--write-if-changed"};
  const RunResult result = gen(folder, words);
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(folder.read("out/WrenGenMCCodeEmitter.inc"), HasSubstr("getBinaryCodeForInstr"));
  EXPECT_THAT(folder.read("all.d"),
              StartsWith("out/WrenGenMCCodeEmitter.inc out/WrenGenInstrInfo.inc: "));
  EXPECT_THAT(folder.read("all.d"), HasSubstr("/Wren.td "));
  EXPECT_THAT(folder.read("all.d"), HasSubstr("/WrenFormats.td "));
  EXPECT_THAT(folder.read("all.d"), HasSubstr("/Support/TargetOpcodes.def"));

  const std::string info = folder.path("out/WrenGenInstrInfo.inc");
  const auto long_ago = std::filesystem::last_write_time(info) - std::chrono::hours(1);
  std::filesystem::last_write_time(info, long_ago);
  ASSERT_EQ(gen(folder, words).status, 0);
  EXPECT_EQ(std::filesystem::last_write_time(info), long_ago);
}

TEST(Gen, ListsOfNamesAreInputsWithPlaces) {
  const TempFolder folder;
  folder.write("good", "JAL\n");
  folder.write("bad", "\xEF\xBB\xBFJAL # JALY\r\nSUB, JALX PHI");
  const std::string wren = fmt::format("'{}' -I '{}/examples/wren' -I '{}'", wren_description(),
                                       project_root(), llvm_include_folder());
  folder.write("jobs", fmt::format(R"(-gen-instr-encodings {0} -list good -o a -d a.d
-gen-instr-encodings {0} -list bad -o b
-gen-instr-encodings {0} -list absent -o c
-gen-emitter {0} -list good -o d -d d.d)",
                                   wren));
  const std::string messages = gen(folder, {"--jobs", "jobs"}).err;
  EXPECT_THAT(messages, StartsWith("bad:2:6: error: there is no instruction 'JALX'"));
  for (const char* message : {"SUB, JALX PHI\n     ^\n", "bad:2:11: error: 'PHI' has no encoding",
                              "note: it is defined here", "cannot read 'absent'", "2 of 4 jobs"}) {
    EXPECT_THAT(messages, HasSubstr(message));
  }
  EXPECT_THAT(folder.read("a.d"), HasSubstr(" good "));
  EXPECT_THAT(folder.read("d.d"), Not(HasSubstr(" good")));

  gen(folder, {wren_description(), "--emit=instr-encodings", "--flag=-list=good", "-d", "all.d"});
  EXPECT_THAT(folder.read("all.d"), HasSubstr(" good "));
  EXPECT_THAT(
      folder.run(tablewright_program(), {"encodings", wren_description(), "--list=bad"}).err,
      StartsWith("bad:2:6: error: "));
}

TEST(Gen, LetsNoOtherJobUseAFileThatOneWrites) {
  const TempFolder folder;
  folder.write("a.td", "def A;\n");
  folder.write("jobs", R"(-gen-register-info a.td -o R.inc
a.td -o REnums.inc
-gen-register-info a.td -o R.h
a.td -o a.td
a.td -o made.td
made.td
-gen-instr-encodings a.td -list made.td
)");
  const std::string messages = gen(folder, {"--jobs", "jobs"}).err;
  for (const char* message : {"jobs:2:1: error: 'REnums.inc' is written twice",
                              "jobs:3:1: error: 'REnums.inc' is written twice",
                              "jobs:4:1: error: 'a.td' is both an input and an output",
                              "jobs:6:1: error: 'made.td' is both an input and an output",
                              "jobs:7:1: error: 'made.td' is both an input and an output"}) {
    EXPECT_THAT(messages, HasSubstr(message));
  }
  EXPECT_EQ(folder.read("a.td"), "def A;\n");
  EXPECT_THAT(folder.names(), ElementsAre("a.td", "jobs"));
  EXPECT_THAT(gen(folder, {"a.td", "--emit=subtarget", "-d", "aGenSubtargetInfo.inc"}).err,
              HasSubstr("is written twice"));
  EXPECT_THAT(gen(folder, {"--jobs", "jobs", "--flag=-bogus"}).err,
              testing::MatchesRegex("tablewright: error: there is no option '-bogus'[^\n]*\n"));
}

TEST(Gen, StartsNoMoreThreadsThanItsAddressSpaceHolds) {
  const TempFolder folder;
  folder.write("a.td", "foreach i = 0...50000 in def A#i;\n");
  std::string jobs;
  for (int i = 0; i < 64; ++i) jobs += fmt::format("-null-backend a.td -DM{}\n", i);
  folder.write("jobs", jobs);
  // Under a higher limit there is room for more threads, but each description reserves more too.
  for (const char* kibibytes : {"600000", "4000000", "16000000", "64000000"}) {
    const RunResult result = folder.run(
        "bash",
        {"-c", R"(ulimit -v $1; "$0" gen --jobs jobs -j 64)", tablewright_program(), kibibytes});
    EXPECT_EQ(result.status, 0) << "under ulimit -v " << kibibytes << '\n' << result.err;
  }
}

TEST(Gen, PassesFlagsOnAndRefusesWrongRequests) {
  const TempFolder folder;
  gen(folder, {wren_description(), "--emit", "pseudo-lowering", "--flag=--llvm-release=19"});
  EXPECT_THAT(folder.read("WrenGenMCPseudoLowering.inc"), HasSubstr("emitPseudoExpansionLowering"));

  const auto refusal = [&](std::vector<std::string> words) {
    const RunResult result = gen(folder, std::move(words));
    return result.status == 1 ? result.err : "not refused";
  };
  EXPECT_THAT(refusal({"a.td", "--emit", "instr-inf"}), HasSubstr("did you mean 'instr-info'?"));
  EXPECT_THAT(refusal({"a.td", "--emit", "gen-emitter"}), HasSubstr("leave out the 'gen-'"));
  EXPECT_THAT(refusal({"a.td"}), HasSubstr("requires --emit"));
  EXPECT_THAT(refusal({}), HasSubstr("FILE or --jobs"));
  EXPECT_THAT(refusal({"--jobs", "absent"}), HasSubstr("cannot read 'absent'"));
}

TEST(Gen, MirrorsTheBuildTreeForATreeOrATarget) {
  const TempFolder folder;
  make_wren_tree(folder);
  folder.write("llvm/tools/toy/Toy.td", "class C;\n#ifdef ON\ninclude \"Part.td\"\n#endif\n");
  folder.write("llvm/tools/toy/Part.td", "def A : C;\n");
  folder.write("Part.td", "def FromTheWorkingFolder : C;\n");
  folder.write(
      "llvm/tools/toy/CMakeLists.txt",
      "set(LLVM_TARGET_DEFINITIONS Toy.td)\ntablegen(LLVM Toy.txt -print-enums -class C -D ON)");
  const RunResult tree = gen(folder, {"llvm", "--out-dir", "all", "-d", "all.d"});
  ASSERT_EQ(tree.status, 0) << tree.err;
  EXPECT_EQ(folder.read("all/tools/toy/Toy.txt"), "A, \n");
  EXPECT_THAT(folder.read("all/lib/Target/Wren/WrenGenRegisterInfoEnums.inc"),
              HasSubstr("NoRegister"));
  for (const char* input : {"/WrenFormats.td", "/toy/Toy.td", "/toy/CMakeLists.txt"}) {
    EXPECT_THAT(folder.read("all.d"), HasSubstr(input));
  }

  ASSERT_EQ(gen(folder, {"llvm/lib/Target/Wren/", "--emit=emitter", "--out-dir=one"}).status, 0);
  const std::string encoder = "/lib/Target/Wren/WrenGenMCCodeEmitter.inc";
  EXPECT_EQ(folder.read("one" + encoder), folder.read("all" + encoder));
  EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(folder.path("one")), {}),
            4);
  EXPECT_THAT(gen(folder, {"llvm"}).err, HasSubstr("a folder requires --out-dir"));
}

TEST(Gen, FindsWhatIsBesideATreeThroughALinkToIt) {
  const TempFolder folder;
  folder.write("project/cmake/Flags.cmake", "set(FLAGS -print-enums -class=C)");
  folder.write("project/llvm/CMakeLists.txt", "include(../cmake/Flags.cmake)");
  folder.write("project/llvm/lib/Target/CMakeLists.txt", "");
  folder.write("project/llvm/lib/Target/T/T.td", "class C;\ndef A : C;\n");
  folder.write("project/llvm/lib/Target/T/CMakeLists.txt",
               "set(LLVM_TARGET_DEFINITIONS T.td)\ntablegen(LLVM T.txt ${FLAGS})");
  std::filesystem::create_directory_symlink(folder.path("project/llvm"), folder.path("link"));
  const RunResult result = gen(folder, {"link/lib/Target/T", "--out-dir=out"});
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(folder.read("out/lib/Target/T/T.txt"), "A, \n");
}

/// A line for each job of the target T, with `$` for the tree, and then one for each diagnostic.
/// `common` is the CMake file of its folder Common.
std::string jobs_in(const std::string& cmake, std::vector<std::string> settings = {},
                    const std::string& common = "") {
  const TempFolder folder;
  for (const char* file :
       {"include/llvm/Target/Target.td", "lib/Target/T/A.td", "lib/Target/T/B.td"}) {
    folder.write(file, "");
  }
  folder.write("CMakeLists.txt",
               "include(Helpers)\nset(TOP early)\nadd_subdirectory(lib)\nset(TOP late)");
  folder.write("cmake/modules/Helpers.cmake",
               "function(wrap out)\ntablegen(LLVM ${out} ${ARGN})\nendfunction()");
  folder.write("lib/CMakeLists.txt", "");
  folder.write("lib/Target/T/more.cmake", "tablegen(LLVM more -m)");
  folder.write("lib/Target/T/Common/CMakeLists.txt", common);
  folder.write("lib/Target/T/CMakeLists.txt", cmake);
  const std::string tree = std::filesystem::path(folder.path("lib")).parent_path();

  SourceFiles sources;
  Diagnostics diagnostics;
  std::string text;
  for (const TreeJob& job :
       find_tree_jobs({tree, {"T"}, std::move(settings)}, sources, diagnostics).jobs) {
    text += fmt::format("{} {}\n", job.output.filename().string(), fmt::join(job.words(), " "));
  }
  for (const Diagnostic& each : diagnostics.all()) {
    if (each.code == "no-jobs") continue;
    text += fmt::format("{} {}\n", sources.position(each.where).line, each.code);
  }
  absl::StrReplaceAll({{tree + "/lib/Target/T", "T"}, {tree, "$"}}, &text);
  return absl::StrReplaceAll(text, {{" -IT -I$/include -I$/lib/Target T/", " "}});
}

const std::string kRootA = "set(LLVM_TARGET_DEFINITIONS A.td)\n";

TEST(CMakeFiles, AreReadAsPeopleWriteThem) {
  EXPECT_EQ(jobs_in("\xEF\xBB\xBFSET ( LLVM_TARGET_DEFINITIONS \"A.td\" ) # tablegen(LLVM no)\r\n"
                    "#[=[\r\ntablegen(LLVM no) ]]\r\n]=]\r\n"
                    "TableGen(LLVM a # )\r\n -x=\"P,Q\" -y 1 \"-z=a #b\" [[${c}]])\r\n"
                    "tablegen(MLIR no -gen-op-decls)"),
            "a -x=P,Q -y 1 -z=a #b ${c} A.td\n");
  EXPECT_EQ(jobs_in(kRootA + R"(list(APPEND LLVM_TABLEGEN_FLAGS -DF -I ${LLVM_MAIN_SRC_DIR}/f)
include_directories(.. ${UNKNOWN})
tablegen(LLVM a -D X -I ${PROJECT_SOURCE_DIR}/i/ -I${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS ${UNKNOWN} EXTRA_INCLUDES ${CMAKE_CURRENT_SOURCE_DIR}/e))"),
            "a -D X -DF -I$/i -IT -IT/e -I$/include -I$/lib/Target -I$/f T/A.td\n");
  EXPECT_EQ(jobs_in(kRootA + "tablegen(LLVM a -I${CMAKE_BINARY_DIR}/i)", {"CMAKE_BINARY_DIR=/b"}),
            "a -I/b/lib/Target/T -I/b/i A.td\n");
}

TEST(CMakeFiles, AreFollowedThroughVariablesLoopsCallsAndIncludes) {
  EXPECT_EQ(jobs_in(R"(macro(use name)
  set(LLVM_TARGET_DEFINITIONS ${name}.td)
endmacro()
set(ROOTS A B)
set(FLAGS_A -a -${TOP})
set(FLAGS_B)
foreach(root IN LISTS ROOTS)
  use(${root})
  wrap(${root}.inc ${FLAGS_${root}})
endforeach()
include(more.cmake))"),
            "A.inc -a -early A.td\nB.inc B.td\nmore -m B.td\n");
}

TEST(CMakeFiles, GiveTheJobsOfEveryBranchButNoGuess) {
  const std::string cmake = kRootA + R"(if(X)
  set(F -x)
  tablegen(LLVM a ${F})
elseif(OFF)
  tablegen(LLVM never)
else()
  set(F -y)
  tablegen(LLVM b ${F})
endif()
tablegen(LLVM c ${F}))";
  EXPECT_EQ(jobs_in(cmake), "a -x A.td\nb -y A.td\n11 cmake-unknown-value\n");
  EXPECT_EQ(jobs_in(cmake, {"X=0"}), "b -y A.td\nc -y A.td\n");
  EXPECT_EQ(jobs_in(cmake, {"F=-z"}), "a -z A.td\nb -z A.td\nc -z A.td\n");
}

TEST(CMakeFiles, AreLeftAtAReturn) {
  const std::string pick = kRootA + R"(function(pick)
  if(X)
    set(F -DA PARENT_SCOPE)
    return()
  endif()
  set(F -DB)
  return(PROPAGATE F)
endfunction()
pick()
tablegen(LLVM a ${F}))";
  EXPECT_EQ(jobs_in(pick), "11 cmake-unknown-value\n");
  EXPECT_EQ(jobs_in(pick, {"X=1"}), "a -DA A.td\n");
  EXPECT_EQ(jobs_in(pick, {"X=0"}), "a -DB A.td\n");

  const std::string guarded = kRootA + "if(NOT X)\nreturn()\nendif()\nset(F -f)\nwrap(a ${F})";
  EXPECT_EQ(jobs_in(guarded), "a -f A.td\n");
  EXPECT_EQ(jobs_in(guarded, {"X=0"}), "");
}

TEST(CMakeFiles, HaveLoopsThatBreakAndContinue) {
  const auto loop = [](const std::string& leave) {
    return kRootA + "foreach(i a b)\nset(F -${i})\nif(X)\n" + leave +
           "()\nendif()\ntablegen(LLVM ${i})\nendforeach()\ntablegen(LLVM c ${F})";
  };
  EXPECT_EQ(jobs_in(loop("break"), {"X=1"}), "c -a A.td\n");
  EXPECT_EQ(jobs_in(loop("continue"), {"X=1"}), "c -b A.td\n");
  EXPECT_EQ(jobs_in(loop("return"), {"X=1"}), "");
  EXPECT_EQ(jobs_in(loop("break")), "a A.td\nb A.td\n9 cmake-unknown-value\n");
  EXPECT_EQ(jobs_in(loop("continue")), "a A.td\nb A.td\nc -b A.td\n");
}

TEST(CMakeFiles, MayAddAFolderTwice) {
  const std::string jobs =
      jobs_in("set(W 32)\nadd_subdirectory(Common A)\nset(W 64)\nadd_subdirectory(Common B)", {},
              "set(LLVM_TARGET_DEFINITIONS ../A.td)\ntablegen(LLVM c -DW${W})");
  EXPECT_THAT(jobs, testing::MatchesRegex("c -DW32 [^\n]*\nc -DW64 [^\n]*\n"));
  EXPECT_EQ(jobs_in("add_subdirectory(. Again)"), "1 cmake-not-followed\n");
}

TEST(CMakeFiles, KeepAnIncludeFolderInsideItsUndecidedBranch) {
  const std::string cmake =
      kRootA + "if(X)\ninclude_directories(Common)\ntablegen(LLVM a)\nendif()\ntablegen(LLVM b)";
  const std::string with = " -IT -I$/include -IT/Common -I$/lib/Target T/A.td\n";
  EXPECT_EQ(jobs_in(cmake), "a" + with + "b A.td\n");
  EXPECT_EQ(jobs_in(cmake, {"X=1"}), "a" + with + "b" + with);
}

TEST(CMakeFiles, OfABackEndMustAllBeFollowed) {
  const auto fails = [](const std::string& place, const std::string& cmake) {
    const TempFolder folder;
    if (place != "outside") folder.write("lib/Target/CMakeLists.txt", "");
    folder.write(place + "/A.td", "");
    folder.write(place + "/CMakeLists.txt", kRootA + "tablegen(LLVM a)\n" + cmake);
    SourceFiles sources;
    Diagnostics diagnostics;
    EXPECT_EQ(find_tree_jobs({folder.path(place)}, sources, diagnostics).jobs.size(), 1U);
    return diagnostics.has_errors();
  };
  for (const char* cmake : {"include(${UNKNOWN}/tables.cmake)", "include(FooTables)",
                            "set(LLVM_TARGET_DEFINITIONS B.td)\nour_tables()"}) {
    EXPECT_TRUE(fails("outside", cmake)) << cmake;
    EXPECT_TRUE(fails("lib/Target/Foo", cmake)) << cmake;
    EXPECT_FALSE(fails("tools/foo", cmake)) << cmake;
  }
  EXPECT_FALSE(fails("outside",
                     "include(TableGen)\ninclude(${LLVM_CMAKE_DIR}/AddLLVM.cmake)\n"
                     "include(CheckIncludeFile)\ninclude(FooTables OPTIONAL)"));
}

TEST(CMakeFiles, CannotGrowAValueWithoutEnd) {
  std::string cmake = "set(V x)\n";
  for (int i = 0; i < 21; ++i) cmake += "set(V ${V}${V})\n";
  EXPECT_EQ(jobs_in(cmake), "22 cmake-limit\n");
}

TEST(CMakeFiles, LoseNoJobInSilence) {
  for (const auto& [cmake, report] : std::initializer_list<std::pair<const char*, const char*>>{
           {"tablegen(LLVM a ${UNKNOWN})", "2 cmake-unknown-value\n"},
           {"set(F -a)\nstring(APPEND F b)\ntablegen(LLVM a ${F})", "4 cmake-unknown-value\n"},
           {"tablegen(LLVM a $<1:-b>)", "2 cmake-not-followed\n"},
           {"tablegen(LLVM ../../../../a)", "2 cmake-not-followed\n"},
           {"foreach(i RANGE 2)\ntablegen(LLVM a)\nendforeach()", "3 cmake-not-followed\n"},
           {"our_tablegen(a -gen-emitter)", "2 cmake-not-followed\n"},
           {"set(A -gen-emitter)\ntablegen(LLVM a)\nour_tablegen(b ${A})",
            "a A.td\n4 cmake-not-followed\n"},
           {"our_tables()", "1 cmake-unused-root\n"},
           {"tablegen(LLVM a)\ninclude(absent.cmake)", "a A.td\n3 cmake-not-followed\n"},
           {"wrap(a)\nset(LLVM_TARGET_DEFINITIONS C.td)\ntablegen(LLVM c)",
            "a A.td\n4 cmake-missing-root\n"},
           {"macro(m)\ntablegen(LLVM a)\nm()\nendmacro()\nm()", "a A.td\n4 cmake-not-followed\n"},
           {"tablegen(LLVM a", "2 cmake-syntax\n"},
           {"if(X)\ntablegen(LLVM a)\nendforeach()", "4 cmake-syntax\n"}}) {
    EXPECT_EQ(jobs_in(kRootA + cmake), report) << cmake;
  }
}

}  // namespace
}  // namespace tablewright::test
