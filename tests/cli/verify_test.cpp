// `tablewright verify`, and the comparison that it rests on.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "base/system/files.h"
#include "cli/tablewright/compare/cpp_tokens.h"
#include "cli/tablewright/compare/difference.h"
#include "support/text.h"
#include "support/wren_tree.h"

namespace tablewright::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using Texts = std::pair<std::string_view, std::string_view>;

TEST(CppTokens, OverlooksWhatIsOursToChooseInGeneratedCode) {
  for (const auto& [one, other] : std::initializer_list<Texts>{
           {"int /*a*/ f ( x ) ; // b\n", "int\n  f(x);"},
           {"  #define A 1 // b\n\nf();", "#define A  1\nf();"},
           {R"(llvm_unreachable("a" "b"); assert(x && "c");)",
            R"(llvm_unreachable("d"); assert(x && "e");)"},
           {"int decodeInstruction(int a) { int t[] = {1}; { f('}'); } } g();",
            "int decodeInstruction(int a) { h(); int t[] = {1}; } g();"},
           {"int decodeInstruction(F<void(int)> f) const { f(1); }",
            "int decodeInstruction(F<void(int)> f) const {}"},
           {"f(1'000, ' ', '\\'') /* ' */;", "f(1'000,' ','\\'');"},
           {"#define A \\\r\n f()\r\ng();", "#define A \\\n f()\ng();"},
           {"bool WrenCheckMnemonic() { f(); }", "bool WrenCheckMnemonic() {}"}}) {
    EXPECT_EQ(significant_cpp(one), significant_cpp(other));
  }
}

TEST(CppTokens, SeesAnyOtherDifferenceInGeneratedCode) {
  for (const auto& [one, other] : std::initializer_list<Texts>{
           {"unsigned int a;", "unsignedint a;"},
           {"a/**/b", "ab"},
           {"#define A\nf();", "#define A f();"},
           {"#define A \\\n f();\ng();", "#define A \\\n f(); g();"},
           {"f();\n#endif", "f(); #endif"},
           {R"(f("a // b");)", R"(f("a // c");)"},
           {R"(f("a b");)", R"(f("a  b");)"},
           {R"(if (x && "a" == y) f();)", R"(if (x && "b" == y) f();)"},
           {R"(assert(x && "a");)", "assert(x &&);"},
           {"f(x && 'a');", "f(x && 'b');"},
           {"int decodeInstruction(int a) {}", "int decodeInstruction(long a) {}"},
           {"int decodeInstruction() {} g();", "int decodeInstruction() {} h();"},
           {"if (decodeInstruction(f(1))) { g(); }", "if (decodeInstruction(f(1))) {}"},
           {"int decodeInstruction() { int t[] = {1}; }",
            "int decodeInstruction() { char t[] = {1}; }"},
           {R"(int decodeInstruction() { char t[4] = "a;b"; })",
            R"(int decodeInstruction() { char t[4] = "a;c"; })"},
           {"S Intrinsic::getAttributes() { switch (a) { case 1: f(); } }",
            "S Intrinsic::getAttributes() { switch (a) { case 1: g(); } }"}}) {
    EXPECT_NE(significant_cpp(one), significant_cpp(other));
  }
}

TEST(CppTokens, KnowsTheListedRoutines) {
  std::vector<std::string_view> listed;
  const std::string list = read_file(project_root() + "/tests/own-routines.txt");
  for (const std::string_view line : lines_of(list)) {
    if (!line.empty() && !line.starts_with('#')) listed.push_back(line.substr(0, line.find(' ')));
  }
  EXPECT_THAT(std::vector(own_routines().begin(), own_routines().end()),
              testing::UnorderedElementsAreArray(listed))
      << "Keep kOwnRoutines in src/cli/tablewright/compare/cpp_tokens.cpp equal to the list.";
}

TEST(Difference, IsShownOnTheLineOfEachFile) {
  const std::string theirs =
      "// a\nint decodeInstruction() {\n  f();\n}\nint t[] = {\n  1, 12,\n};";
  const std::string ours = "int decodeInstruction() {}\nint t[] = {1, /* b */ 123,};";
  EXPECT_EQ(describe_difference({{"a", theirs}}, {{"a", ours}}, true), R"(  reference: a:6
    1, 12,
       ^
  Tablewright: a:2
    int t[] = {1, /* b */ 123,};
                          ^
)");
  EXPECT_THAT(describe_difference({{"a", "f();\n"}}, {{"a", "f(); g();"}}, true),
              HasSubstr("reference: a:2: the file ends"));
  EXPECT_NE(describe_difference({{"a", "f( )"}}, {{"a", "f()"}}, false), "");
  EXPECT_EQ(describe_difference({{"a", ""}, {"b", ""}}, {{"a", ""}}, true),
            "  only the reference writes b\n");
  EXPECT_EQ(describe_difference({{"a", ""}}, {{"a", ""}, {"b", ""}}, true),
            "  only Tablewright writes b\n");
}

class Verify : public testing::Test {
 protected:
  Verify() { fs::create_directory(folder_.path("tmp")); }

  /// A reference that runs `generator`, and then these commands on its outputs.
  void mock(const std::string& generator, std::string_view commands, int release = 22) const {
    const std::string script = fmt::format(R"(#!/bin/sh
[ "$1" = --version ] && exec echo '  LLVM version {}.1.0'
'{}' "$@" || exit
{}
)",
                                           release, generator, commands);
    fs::permissions(folder_.write("mock", script), fs::perms::owner_all);
  }

  void make_tiny_tree(std::string_view description = "def A;") const {
    folder_.write("llvm/lib/Target/Toy/Toy.td", description);
    folder_.write("llvm/lib/Target/Toy/CMakeLists.txt",
                  "set(LLVM_TARGET_DEFINITIONS Toy.td)\ntablegen(LLVM Toy.txt -print-records)\n");
  }

  RunResult verify(std::vector<std::string> words = {}) const {
    words.insert(words.begin(),
                 {"TMPDIR=tmp", tablewright_program(), "verify", "llvm", "--reference", "./mock"});
    RunResult result = folder_.run("env", std::move(words));
    EXPECT_TRUE(fs::is_empty(folder_.path("tmp")));
    return result;
  }

  const TempFolder& folder() const { return folder_; }

 private:
  TempFolder folder_;
};

TEST_F(Verify, FindsOnePatchedTokenBesideTheMainOutput) {
  make_wren_tree(folder());
  mock(tblgen_program(), R"(for f in *.inc; do
  { echo '// A fork.'; sed 's/NoRegister,/NoReg,/' $f; } >new && mv new $f
done)");
  const auto tree_size = [&] {
    return std::distance(fs::recursive_directory_iterator(folder().path("llvm")), {});
  };
  const auto size_before = tree_size();
  const RunResult result = verify({"--target", "wren", "--keep", "kept", "-j2"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("1 of 2 jobs could not be verified"));
  EXPECT_EQ(tree_size(), size_before);

  const std::string name = "WrenGenRegisterInfoEnums.inc";
  const std::string ours = folder().read("kept/tablewright/lib/Target/Wren/" + name);
  const auto line = std::ranges::count(ours.substr(0, ours.find("NoRegister,")), '\n') + 1;
  EXPECT_THAT(
      result.out,
      AllOf(ContainsRegex("lib/Target/Wren/WrenGenMCCodeEmitter.inc( +[0-9.]+ s){2}  same\n"),
            HasSubstr(fmt::format("different\n  reference: {}:{}\n    NoReg,", name, line + 1)),
            HasSubstr(fmt::format("  Tablewright: {}:{}\n    NoRegister,", name, line)),
            ContainsRegex("Total CPU time( +[0-9.]+ s){2}  2 jobs: 1 same, 1 different\n")));
  EXPECT_THAT(folder().read("kept/reference/lib/Target/Wren/" + name), HasSubstr("NoReg,"));
  EXPECT_FALSE(
      fs::exists(folder().path("kept/reference/lib/Target/Wren/WrenGenMCCodeEmitter.inc")));
}

TEST_F(Verify, TellsACorrectionFromAPatchBesideIt) {
  if (reference_program().empty()) GTEST_SKIP() << "llvm-tblgen-22 is not installed";
  make_wren_tree(folder(), R"(set(LLVM_TARGET_DEFINITIONS Glued.td)
tablegen(LLVM Plain.inc -gen-dag-isel)
tablegen(LLVM Patched.inc -gen-dag-isel))");
  folder().write("llvm/lib/Target/Wren/Glued.td", R"(include "Wren.td"
def give : SDNode<"WrenISD::GIVE", SDTIntUnaryOp, [SDNPOutGlue]>;
def : Pat<(i32 (sra (give GPR:$a), (i32 GPR:$b))), (SHR $a, $b)>;
)");
  mock(reference_program(), "[ ! -f Patched.inc ] || echo 'int patch;' >>Patched.inc");
  const std::string mistake = "  the reference's mistake: a glued node's slot is not counted\n";

  const RunResult plain = verify({"--only=Plain.inc"});
  EXPECT_EQ(plain.status, 0) << plain.err;
  EXPECT_THAT(plain.out, HasSubstr("corrected\n" + mistake));
  const RunResult patched = verify({"--only=Pat*"});
  EXPECT_EQ(patched.status, 1);
  EXPECT_THAT(patched.out,
              AllOf(HasSubstr("different\n" + mistake), HasSubstr("    int patch;\n")));
}

TEST_F(Verify, WarnsOfAReferenceOfAnotherRelease) {
  make_tiny_tree();
  mock(tblgen_program(), "", 19);
  const RunResult result = verify();
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, HasSubstr("the reference is of LLVM 19, but the tree is of LLVM 22"));
  EXPECT_EQ(verify({"--llvm-release=19"}).err, "");
}

TEST_F(Verify, SaysWhichGeneratorFailed) {
  make_tiny_tree();
  for (const auto& [commands, report] :
       {std::pair("echo broken >&2; exit 3", "the reference failed .exit status 3.*    broken\n"),
        {"kill -TERM $$", "the reference failed .ended by a signal"},
        {"rm Toy.txt", "the reference failed .it wrote no Toy.txt"}}) {
    mock(tblgen_program(), commands);
    const RunResult result = verify();
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, AllOf(ContainsRegex(report), Not(HasSubstr("Tablewright failed"))));
  }
  make_tiny_tree("def A : Missing;");
  mock("true", ": >Toy.txt");
  EXPECT_THAT(verify().out, ContainsRegex("failed\n  Tablewright failed.*Toy.td:1:9: error"));
  fs::remove(folder().path("mock"));
  EXPECT_THAT(verify().err, ContainsRegex("cannot run '.*mock'"));
}

TEST_F(Verify, ProvesNothingWithoutAllTheJobs) {
  make_tiny_tree();
  mock(tblgen_program(), "");
  const auto refusal = [&](std::vector<std::string> words) {
    const RunResult result = verify(std::move(words));
    return result.status == 1 ? result.err : "not refused";
  };
  folder().write("llvm/lib/Target/Bare/CMakeLists.txt", "");
  EXPECT_THAT(refusal({"--target=Toy", "--target=Bare"}), HasSubstr("found no job"));
  EXPECT_THAT(refusal({"--target=Toyy"}), HasSubstr("did you mean 'Toy'?"));
  EXPECT_THAT(refusal({"--only=*.inc"}), HasSubstr("no job writes a file like '*.inc'"));
  folder().write("llvm/lib/Target/Bare/CMakeLists.txt", "tablegen(LLVM ${NAME} -gen-emitter)");
  EXPECT_THAT(refusal({}), HasSubstr("Bare/CMakeLists.txt:1:1: error: "));
}

TEST_F(Verify, LeavesNoFileAndNoProcessWhenInterrupted) {
  make_tiny_tree();
  mock(tblgen_program(),
       fmt::format("echo $$ >'{}'; kill -TERM $PPID; exec sleep 600", folder().path("child")));
  EXPECT_EQ(verify().status, 128 + 15);
  // It may linger as a zombie, which has no command line.
  const std::string child(lines_of(folder().read("child")).front());
  EXPECT_EQ(folder().run("cat", {"/proc/" + child + "/cmdline"}).out, "");
  EXPECT_THAT(folder().names(), ElementsAre("child", "llvm", "mock", "tmp"));
}

}  // namespace
}  // namespace tablewright::test
