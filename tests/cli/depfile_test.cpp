// Depfiles, as the real tools read them.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "support/generated_code.h"
#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

namespace fs = std::filesystem;
using testing::EndsWith;
using testing::HasSubstr;

/// A description whose root includes one part. Each run of the job adds a letter to `runs`.
class Build {
 public:
  Build(const std::string& root, const std::string& part, const std::string& output)
      : part_(folder.write(part, "")) {
    folder.write(root, fmt::format("include \"{}\"", part));
    folder.write("job", fmt::format("printf x >>runs; exec '{}' '{}' -o '{}' -d deps",
                                    tblgen_program(), root, output));
  }

  /// Says, for a first build, an idle one and one after a change of the part, whether the job ran.
  std::string runs_of(const std::string& command) const {
    std::string story;
    for (const bool changes : {false, false, true}) {
      if (changes) fs::last_write_time(part_, fs::last_write_time(part_) + std::chrono::hours(1));
      folder.write("runs", "");
      const RunResult result = folder.run("env", {"-u", "MAKELEVEL", "sh", "-c", command});
      if (result.status != 0) return result.out + result.err;
      story += folder.read("runs").empty() ? "idle " : "ran ";
    }
    return story;
  }

  TempFolder folder;

 private:
  std::string part_;
};

constexpr std::string_view kRight = "ran idle ran ";

bool has_program(const std::string& name) {
  return TempFolder().run("sh", {"-c", "command -v " + name}).status == 0;
}

/// The output's name, and how the build's own file spells it.
using Spelt = std::pair<std::string, std::string>;

std::string under_make(const std::string& root, const std::string& part, const Spelt& output) {
  const Build build(root, part, output.first);
  build.folder.write("Makefile", output.second + ":\n\tsh job\n-include deps\n");
  return build.runs_of("make");
}

std::string under_ninja(const std::string& root, const std::string& part, const Spelt& output) {
  const Build build(root, part, output.first);
  build.folder.write("build.ninja", fmt::format("rule r\n command = sh job\n depfile = deps\n"
                                                "build {}: r\n",
                                                output.second));
  return build.runs_of("ninja");
}

TEST(Depfile, ListsIncludedFilesSortedAndEscaped) {
  const TempFolder folder;
  folder.write("my dir/$b#.td", "");
  folder.write("a.td", "");
  folder.run_tblgen({"-Imy dir", "-o", "x y.inc", "-d", "deps"},
                    R"(include "$b#.td" include "a.td" include "a.td")");
  EXPECT_EQ(folder.read("deps"), "x\\ y.inc: a.td my\\ dir/$$b\\#.td\n");
}

TEST(Depfile, ListsTheFileThatNumbersGenericOpcodes) {
  const TempFolder folder;
  ASSERT_NO_FATAL_FAILURE(generate(folder, wren_description(), "-gen-emitter", "out", {"-d=deps"}));
  EXPECT_THAT(folder.read("deps"), EndsWith("/Support/TargetOpcodes.def\n"));
}

TEST(Depfile, IsReadBackByMake) {
  if (!has_program("make")) GTEST_SKIP() << "make is not installed";
  for (const char* part : {"a: b/c:$#.td", "os=linux/a.td", "=a.td", "+=a.td", "a=b=c.td", "a%b.td",
                           "a;b.td", "a|b.td", "a\tb.td", "a&b?.td"}) {
    EXPECT_EQ(under_make("root.td", part, {"out", "out"}), kRight) << part;
  }
  EXPECT_EQ(under_make("os=linux/root.td", "os=linux/a.td", {"out", "out"}), kRight);
  for (const Spelt& output :
       {Spelt{"x: $#y", R"(x\:\ $$\#y)"}, {"x=y", "$(strip x=y)"}, {"x%y", "all: x%y\nx\\%y"}}) {
    EXPECT_EQ(under_make("root.td", "a=b.td", output), kRight) << output.first;
  }
}

TEST(Depfile, IsReadBackByNinja) {
  if (!has_program("ninja")) GTEST_SKIP() << "ninja is not installed";
  for (const char* part : {"a: b/c:$#.td", "os=linux/a.td", "=a.td", "a%b.td"}) {
    EXPECT_EQ(under_ninja("root.td", part, {"out", "out"}), kRight) << part;
  }
  EXPECT_EQ(under_ninja("os=linux/root.td", "os=linux/a.td", {"out", "out"}), kRight);
  for (const Spelt& output : {Spelt{"x: $#y", "x$:$ $$#y"}, {"x=y", "x=y"}, {"x%y", "x%y"}}) {
    EXPECT_EQ(under_ninja("root.td", "a=b.td", output), kRight) << output.first;
  }
}

TEST(Depfile, IsReadBackByCMake) {
  if (!has_program("make") || !has_program("ninja")) GTEST_SKIP() << "make or ninja is missing";
  for (const char* generator : {"Unix Makefiles", "Ninja"}) {
    const Build build("os=linux/root.td", "os=linux/a.td", "x=y");
    build.folder.write("CMakeLists.txt", R"(
      cmake_minimum_required(VERSION 3.20)
      project(Sample NONE)
      add_custom_command(OUTPUT x=y COMMAND sh job DEPFILE deps)
      add_custom_target(sample ALL DEPENDS x=y))");
    ASSERT_EQ(build.folder.run("cmake", {"-G", generator, "."}).status, 0);
    EXPECT_EQ(build.runs_of("cmake --build ."), kRight) << generator;
  }
}

TEST(Depfile, RefusesAPathThatNoneCanHold) {
  const TempFolder folder;
  for (const char* output : {"two\nlines", "slash\\"}) {
    EXPECT_THAT(folder.run_tblgen({"-o", output, "-d", "deps"}).err, HasSubstr("cannot hold"));
  }
  EXPECT_THAT(folder.names(), testing::IsEmpty());
}

}  // namespace
}  // namespace tablewright::test
