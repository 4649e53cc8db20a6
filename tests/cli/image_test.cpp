// Images of record sets, as the jobs of a build meet them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <random>

#include "base/system/cache_file.h"
#include "support/generated_code.h"
#include "support/places.h"
#include "support/run.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using namespace std::string_literals;

const std::string kMapped = "The records came from an image.\n";

/// All that a build sees of a job.
struct Outcome {
  int status;
  std::string messages;
  std::string output;
  std::string depfile;

  bool operator==(const Outcome&) const = default;
};

void PrintTo(const Outcome& it, std::ostream* out) {
  *out << it.status << '\n' << it.messages << it.output.substr(0, 2000) << it.depfile;
}

/// The sources are in low/, which high/ comes before. Outputs go to build/.
class Images : public testing::Test {
 protected:
  Images() {
    folder.write("root.td", "include \"part.td\"\n#ifdef MORE\ndef More;\n#endif\ndef Top : C<2>;");
    folder.write("low/part.td", "class C<int n, int unused = 0> { int N = n; }\ndef A : C<1>;");
    fs::create_directories(folder.path("high"));
    fs::create_directories(folder.path("build"));
  }

  static std::string command(std::string_view words) {
    return fmt::format(R"("$0" -Ihigh -Ilow --write-if-changed --time-phases {})", words);
  }
  RunResult shell(const std::string& script, const std::string& program = tblgen_program()) const {
    return folder.run("bash", {"-c", script, program});
  }

  /// What the job that wrote build/`name` left, which is removed. It sets `was_mapped`.
  Outcome collect(int status, std::string messages, const std::string& name = "out") {
    was_mapped = messages.ends_with(kMapped);
    messages.erase(std::min(messages.rfind("Phase  "), messages.size()));
    const auto take = [&](const std::string& path) {
      std::string text = fs::exists(folder.path(path)) ? folder.read(path) : "";
      fs::remove(folder.path(path));
      return text;
    };
    const std::string depfile = take("build/" + name + ".d");
    return {status, messages, take("build/" + name),
            depfile.substr(std::min(depfile.find(':'), depfile.size()))};
  }
  Outcome job(std::string_view words = "root.td", std::string_view before = "") {
    const RunResult result =
        shell(fmt::format("{} {} -o build/out -d build/out.d", before, command(words)));
    return collect(result.status, result.err);
  }
  Outcome fresh(std::string_view words = "root.td") {
    return job(fmt::format("--no-images {}", words));
  }

  /// The job must read its description, and the next one map it.
  void expect_read_anew(std::string_view words = "root.td") {
    const Outcome wanted = fresh(words);
    for (const bool maps : {false, true}) {
      EXPECT_EQ(job(words), wanted);
      EXPECT_EQ(was_mapped, maps) << words << '\n' << wanted.messages;
    }
  }

  /// The paths of all but the outputs.
  std::vector<std::string> kept() const {
    std::vector<std::string> paths;
    for (const fs::path& path : fs::directory_iterator(folder.path("build"))) {
      if (path.filename().string().starts_with('.')) paths.push_back("build" / path.filename());
    }
    return paths;
  }
  /// Runs a job, and removes its image again.
  std::string name_of_image() {
    job();
    const std::string name = kept().at(0);
    fs::remove(folder.path(name));
    return name;
  }
  /// It keeps the file's time.
  void edit(const std::string& name, std::string_view text) const {
    const fs::file_time_type time = fs::last_write_time(folder.path(name));
    fs::last_write_time(folder.write(name, text), time);
  }

  TempFolder folder;
  bool was_mapped = false;
};

TEST_F(Images, RepeatWarningsAndDumps) {
  edit("root.td", "include \"part.td\"\ndump \"seen \" # !repr(A.N);\n#define X\n#define X\n");
  EXPECT_THAT(fresh().messages, testing::AllOf(HasSubstr("low/part.td:1:"), HasSubstr("seen 1"),
                                               HasSubstr("[macro-redefined]")));
  expect_read_anew();
}

TEST_F(Images, ServeEveryGeneratorAndKeepItsErrorsPlaces) {
  const std::string wren = fmt::format("-I{} -I{} ", llvm_include_folder(),
                                       fs::path(wren_description()).parent_path().string());
  edit("root.td", R"(include "Wren.td"
    multiclass Twins { let Size = 300 in def _a : RegisterFormat<0x008, "nand">; }
    #ifdef WRONG
    defm NAND : Twins;
    #endif)");
  expect_read_anew(wren + "-null-backend root.td");
  for (const char* action : {"-gen-instr-info", "-gen-dag-isel", "-gen-emitter", "-gen-subtarget",
                             "-gen-register-info", "-gen-asm-matcher", "-gen-ctags"}) {
    const std::string words = wren + action + " root.td";
    const Outcome wanted = fresh(words);
    EXPECT_EQ(wanted.status, 0) << wanted.messages;
    EXPECT_EQ(job(words), wanted);
    EXPECT_TRUE(was_mapped) << action;
  }
  expect_read_anew(wren + "-DWRONG -null-backend root.td");
  const Outcome wanted = fresh(wren + "-DWRONG -gen-instr-info root.td");
  EXPECT_THAT(wanted.messages, HasSubstr("in this expansion of multiclass 'Twins'"));
  EXPECT_EQ(job(wren + "-DWRONG -gen-instr-info root.td"), wanted);
}

TEST_F(Images, HoldAllThatTheLanguageCanMake) {
  const std::string out = folder.path("build/out");
  int mapped = 0;
  for (const fs::path& file : fs::directory_iterator(project_root() + "/tests/cases/language")) {
    for (const char* action : {"-print-records", "-print-detailed-records", "-dump-json"}) {
      const RunResult wanted = run_in_process({action, file});
      if (wanted.status != 0) break;
      const RunResult got =
          run_in_process({action, file, "--write-if-changed", "--time-phases", "-o", out});
      EXPECT_THAT(got.err, testing::StartsWith(wanted.err + "Phase ")) << file;
      EXPECT_EQ(first_difference(wanted.out, folder.read("build/out")), "") << file;
      mapped += got.err.ends_with(kMapped) ? 1 : 0;
    }
  }
  EXPECT_GT(mapped, 40);
  EXPECT_THAT(kept(), SizeIs(mapped / 2));
}

TEST_F(Images, AreMadeOnlyByABuildThatAllowsThem) {
  const std::vector<std::string> names = folder.names();
  EXPECT_EQ(shell(R"("$0" -Ilow root.td -o build/out -d build/out.d)").status, 0);
  EXPECT_EQ(shell(command("root.td")).status, 0);
  EXPECT_EQ(shell(command("-o build/out <root.td")).status, 0);
  EXPECT_EQ(fresh().status, 0);
  EXPECT_EQ(job("root.td", "TABLEWRIGHT_NO_IMAGES=1").status, 0);
  EXPECT_THAT(kept(), IsEmpty());
  EXPECT_EQ(folder.names(), names);

  job("root.td", "TABLEWRIGHT_NO_IMAGES=0");
  EXPECT_THAT(kept(), ElementsAre(testing::MatchesRegex(R"(build/\.root\.td\.[0-9a-f]+\.image)")));
  fresh();
  EXPECT_FALSE(was_mapped);
}

TEST_F(Images, ServeAllFoldersOfATreeThatCMakeMade) {
  for (const char* name : {"CMakeCache.txt", "CMakeFiles/.keep", "a/.keep", "b/c/.keep"}) {
    folder.write("build/"s + name, "");
  }
  EXPECT_THAT(shell(command("root.td -o build/a/out")).err, Not(EndsWith(kMapped)));
  EXPECT_THAT(
      shell(
          R"(cd build/b/c; "$0" -I../../../low ../../../root.td -o out --write-if-changed --time-phases)")
          .err,
      EndsWith(kMapped));
  EXPECT_THAT(shell("find build -name '*.image'").out,
              testing::MatchesRegex("build/CMakeFiles/[^\n]*\n"));
}

TEST_F(Images, SeeEachChangeAndReplaceTheOldOne) {
  expect_read_anew();
  edit("low/part.td", "class C<int n, int unused = 0> { int N = n; }\ndef A : C<7>;");
  expect_read_anew();
  edit("root.td", folder.read("root.td") + "def End;");
  expect_read_anew();
  folder.write("high/part.td", "class C<int n> { int High = n; }");
  expect_read_anew();
  fs::remove(folder.path("high/part.td"));
  expect_read_anew();
  expect_read_anew("-DMORE root.td");
  expect_read_anew("-DMORE --no-warn-on-unused-template-args root.td");
  EXPECT_THAT(kept(), SizeIs(1));

  fs::remove(folder.path("low/part.td"));
  const Outcome wanted = fresh("-DMORE --no-warn-on-unused-template-args root.td");
  EXPECT_THAT(wanted.messages, HasSubstr("[missing-include]"));
  EXPECT_EQ(job("-DMORE --no-warn-on-unused-template-args root.td"), wanted);
}

TEST_F(Images, NameTheFileThatIsFoundToday) {
  job();
  folder.write("high/part.td", folder.read("low/part.td"));
  const Outcome wanted = fresh();
  EXPECT_THAT(wanted.depfile, HasSubstr("high/part.td"));
  EXPECT_EQ(job(), wanted);
  EXPECT_TRUE(was_mapped);
}

TEST_F(Images, KeepTheirPlacesBehindASideFile) {
  const std::string words = "-gen-global-isel --gisel-coverage-file=side root.td";
  for (const char* text : {"", "a longer text"}) {
    folder.write("side", text);
    const Outcome wanted = fresh(words);
    EXPECT_THAT(wanted.messages, HasSubstr("low/part.td:1:20: warning"));
    EXPECT_EQ(job(words), wanted);
    EXPECT_EQ(job(words), wanted);
    EXPECT_THAT(kept(), SizeIs(1));
  }
}

TEST_F(Images, NeedNoMoreAddressesThanAReading) {
  std::string fields;
  for (int i = 0; i < 200; ++i) fields += fmt::format("int F{};", i);
  edit("root.td", "class C {" + fields + "} foreach i = 0...25000 in def : C;");
  for (const bool maps : {false, true}) {
    EXPECT_EQ(job("-null-backend root.td", "ulimit -v 220000;").status, 0);
    EXPECT_EQ(was_mapped, maps);
  }
}

TEST_F(Images, FollowTheRelease) {
  edit("root.td", "def a; def b { dag D = !con((a:$n), (a)); }");
  for (const char* release : {"21", "22"}) {
    folder.write("low/llvm/Config/llvm-config.h", "#define LLVM_VERSION_MAJOR "s + release);
    expect_read_anew();
  }
  expect_read_anew("--llvm-release=21 root.td");
}

TEST_F(Images, BelongToOneBuildOfTheProgram) {
  fs::copy_file(tblgen_program(), folder.path("program"));
  const auto maps = [&] {
    return shell(command("root.td -o build/out"), "./program").err.ends_with(kMapped);
  };
  EXPECT_FALSE(maps());
  EXPECT_TRUE(maps());
  fs::remove(folder.path("program"));
  fs::copy_file(tblgen_program(), folder.path("program"));
  EXPECT_FALSE(maps());

  // The kernel would name the loader, which stays the same through an upgrade.
  shell("rm build/.root*; $(ldd \"$0\" | grep -o '/[^ ]*/ld-[^ ]*') " +
        command("root.td -o build/by-loader"));
  EXPECT_TRUE(fs::exists(folder.path("build/by-loader")));
  EXPECT_THAT(kept(), IsEmpty());
}

TEST_F(Images, AreMadeOnceByJobsThatStartTogether) {
  edit("root.td", "foreach i = 0...50000 in def A#i;");
  const RunResult result =
      shell(fmt::format("for i in {{1..20}}; do {} 2>build/$i.err & done; wait; cat build/*.err",
                        command("-null-backend root.td -o build/$i")));
  const std::vector<std::string_view> lines = lines_of(result.out);
  EXPECT_EQ(std::ranges::count(lines, kMapped.substr(0, kMapped.size() - 1)), 19);
  EXPECT_THAT(kept(), SizeIs(1));
}

TEST_F(Images, AreNotAwaitedFromAJobThatWasKilled) {
  const Outcome wanted = fresh();
  // The first job is held in a pipe, with its claim taken.
  const RunResult result = shell(fmt::format(R"(mkfifo high/part.td
    {0} & maker=$!
    exec 3>high/part.td
    rm high/part.td
    {0} & waiter=$!
    until ls -l /proc/$waiter/fd | grep -q image.new || ((SECONDS > 8)); do sleep 0.01; done
    kill -9 $maker; wait $maker 2>/dev/null; wait $waiter)",
                                             command("root.td -o build/out -d build/out.d")));
  EXPECT_EQ(collect(result.status, result.err).output, wanted.output);
  EXPECT_EQ(job(), wanted);
  EXPECT_TRUE(was_mapped);
  EXPECT_THAT(kept(), SizeIs(1));
}

TEST_F(Images, AreAwaitedOnlyForATime) {
  using namespace std::chrono_literals;
  const std::string path = folder.path("build/.file");
  auto first = std::make_unique<CacheClaim>(path);
  const CacheClaim second(path);
  EXPECT_EQ(first->state(), CacheClaim::State::kOurs);
  EXPECT_EQ(second.state(), CacheClaim::State::kTaken);
  EXPECT_FALSE(second.wait(1ms));
  first.reset();
  EXPECT_TRUE(second.wait(1ms));
  EXPECT_THAT(kept(), IsEmpty());
}

TEST_F(Images, AreNotLeftByAnError) {
  edit("root.td", "def A : Missing;");
  EXPECT_EQ(job(), fresh());
  EXPECT_THAT(kept(), IsEmpty());
}

TEST_F(Images, CostOnlyTimeWhereNoneCanBeWritten) {
  const Outcome wanted = fresh();
  const std::string image = name_of_image();
  EXPECT_EQ(job("root.td", "ulimit -f 4;"), wanted);
  EXPECT_THAT(kept(), IsEmpty());
  folder.write("precious", "text");
  for (const char* obstacle : {"mkdir", "mkfifo", "ln -s ../precious"}) {
    for (const std::string& name : {image, image + ".new"}) {
      EXPECT_EQ(job("root.td", fmt::format("rm -rf build/.root*; {} {};", obstacle, name)), wanted);
    }
  }
  EXPECT_EQ(folder.read("precious"), "text");
}

TEST_F(Images, AlwaysGiveTheResultOfAFreshRun) {
  std::mt19937 random(17);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  const auto below = [&](std::size_t limit) { return random() % limit; };
  const auto part = [&] {
    // One in ten has an error. The loop makes a job last long enough to be met or killed.
    return fmt::format(
        "class C<int n> {{ list<int> N = [n, {}]; }}\n"
        "foreach i = 0...1500 in def : {}<i>;\n",
        below(10), below(10) == 0 ? 'D' : 'C');
  };
  const std::string image = name_of_image();
  const auto damage = [&] {
    if (!fs::exists(folder.path(image))) return;
    std::string bytes = folder.read(image);
    if (below(2) == 0 || bytes.empty()) {
      bytes.resize(below(bytes.size() + 100));
    } else {
      bytes[below(bytes.size())] ^= static_cast<char>(1 << below(8));
    }
    folder.write(below(4) == 0 ? image + ".new" : image, bytes);
  };
  std::string words = "root.td";
  int mapped = 0;
  for (int round = 0; round < 60; ++round) {
    const std::size_t change = below(8);
    if (change == 0) edit("low/part.td", part());
    if (change == 1) folder.write("high/part.td", part());
    if (change == 2) fs::remove(folder.path("high/part.td"));
    if (change == 3) words = below(2) == 0 ? "root.td" : "-DMORE root.td";
    if (change == 4 || change == 5) damage();
    const Outcome wanted = fresh(words);

    // Two jobs race with one that is killed, and at times with a cleaner.
    shell(fmt::format(
        R"(timeout -s KILL 0.00{} {} -o build/killed &
      for i in a b; do ({} -o build/$i -d build/$i.d 2>build/$i.err; echo $? >build/$i.status) & done
      {}
      wait)",
        1 + below(9), command(words), command(words),
        below(4) == 0 ? fmt::format("sleep 0.00{}; rm -f build/.root*", below(9)) : ""));
    for (const std::string name : {"a", "b"}) {
      const int status = std::stoi(folder.read("build/" + name + ".status"));
      ASSERT_EQ(collect(status, folder.read("build/" + name + ".err"), name), wanted)
          << "in round " << round;
      mapped += was_mapped ? 1 : 0;
    }
  }
  EXPECT_GT(mapped, 30);
}

}  // namespace
}  // namespace tablewright::test
