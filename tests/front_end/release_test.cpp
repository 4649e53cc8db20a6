// Finding the release of trees that a case file cannot hold.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/system/files.h"
#include "eval/load.h"
#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view kOnly20 = "def FAKE_USE; def x;\ndef INIT_UNDEF;\n  def G_ABDS : X;\n";
constexpr std::string_view kOnly21 =
    "def G_GET_ROUNDING;\ndef G_FMINIMUMNUM;\ndef G_TRUNC_SSAT_S;\n";
constexpr std::string_view kMostOf24 = "def G_CTLS;\nclass RegisterByHwMode<X>;\ndef G_CLMUL;\n";
constexpr std::string_view kRestOf24 = "class InlineBehavior;\ndef G_MEMSET_INLINE;\n";

class FindRelease : public testing::Test {
 protected:
  /// A tree with nothing but an installed release's two files of signs.
  void make_tree(Release like, std::string_view more = "") const {
    const std::string installed = llvm_include_folder(like) + "/llvm/Target/";
    folder_.write("llvm/include/llvm/Target/Target.td", read_file(installed + "Target.td"));
    folder_.write("llvm/include/llvm/Target/GenericOpcodes.td",
                  read_file(installed + "GenericOpcodes.td").append(more));
  }

  void state_version(unsigned number) const {
    folder_.write("cmake/Modules/LLVMVersion.cmake",
                  fmt::format("if(NOT DEFINED LLVM_VERSION_MAJOR )\r\n"
                              "  set(LLVM_VERSION_MAJOR  {})\r\nendif()\r\n",
                              number));
  }

  /// Its number, or the error.
  static std::string found(const LoadOptions& options) {
    Diagnostics diagnostics;
    const auto records = load(options, diagnostics);
    if (diagnostics.has_errors()) return diagnostics.all().front().message;
    return std::to_string(release_number(records->release()));
  }

  std::string found_with(std::vector<std::string> folders) const {
    for (std::string& each : folders) each = folder_.path(each);
    return found({.path = "root.td", .text = "", .include_folders = folders});
  }
  std::string found() const { return found_with({"llvm/include"}); }

  TempFolder folder_;
};

TEST_F(FindRelease, JudgesATreeOfDescriptionsByMostOfItsSigns) {
  const auto judged = [&](Release like, std::initializer_list<std::string_view> parts) {
    std::string more;
    for (const std::string_view part : parts) more += part;
    make_tree(like, more);
    return found();
  };
  EXPECT_EQ(judged(kLlvm19, {}), "19");
  EXPECT_EQ(judged(kLlvm19, {kOnly20}), "20");
  EXPECT_EQ(judged(kLlvm19, {kOnly20, kOnly21}), "21");
  EXPECT_EQ(judged(kLlvm22, {}), "22");
  EXPECT_EQ(judged(kLlvm22, {kMostOf24, kRestOf24}), "24");
  EXPECT_THAT(judged(kLlvm22, {kMostOf24}), HasSubstr("--llvm-release=24"));
  // Back-ports, and mere mentions.
  EXPECT_EQ(judged(kLlvm19, {"def FAKE_USE;\nclass RegClassByHwMode;\n", kOnly21}), "19");
  EXPECT_EQ(judged(kLlvm19, {"// def FAKE_USE;\ndef INIT_UNDEF_2;\ndef G_ABDS;\n"}), "19");
  EXPECT_EQ(judged(kLlvm22, {"def G_CTLS;\n"}), "22");
}

TEST_F(FindRelease, TellsAnOldTreeFromAStandIn) {
  const std::string target = "llvm/include/llvm/Target/Target.td";
  EXPECT_EQ(found(), "22");
  folder_.write(target, "class Target;");
  folder_.write("llvm/include/llvm/Target/GenericOpcodes.td", "");
  EXPECT_EQ(found(), "22");
  folder_.write(target, "def COPY_TO_REGCLASS;\ndef REG_SEQUENCE;\ndef G_TRAP;");
  EXPECT_THAT(found(), HasSubstr("18 or older"));
}

TEST_F(FindRelease, TrustsAStatedVersionOverTheSigns) {
  make_tree(kLlvm19);
  folder_.write("build/llvm/Config/llvm-config.h", "#define LLVM_VERSION_MAJOR 21\n");
  EXPECT_EQ(found_with({"build", "llvm/include"}), "21");
  state_version(20);
  EXPECT_EQ(found_with({"build", "llvm/include"}), "20");
}

TEST_F(FindRelease, IgnoresAnotherLlvmLaterOnThePath) {
  make_tree(kLlvm19);
  EXPECT_EQ(found_with({"llvm/include", llvm_include_folder()}), "19");
  EXPECT_EQ(found_with({llvm_include_folder(), "llvm/include"}), "22");
}

TEST_F(FindRelease, TakesEachFileOfSignsAsAnIncludeWould) {
  const std::string target = "/llvm/Target/Target.td";
  folder_.write("patched" + target, read_file(llvm_include_folder(kLlvm19) + target));
  EXPECT_EQ(found_with({"patched", llvm_include_folder(kLlvm19)}), "19");
}

TEST_F(FindRelease, AsksTheTreeThatHoldsARootWithNoIncludePath) {
  make_tree(kLlvm19);
  EXPECT_EQ(found({.path = folder_.write("llvm/test/a/root.td", "")}), "19");
}

TEST_F(FindRelease, RefusesOthersUnlessTheUserChooses) {
  make_tree(kLlvm22);
  for (const auto& [number, offer] : {std::pair(18U, 19), {23, 24}, {25, 24}}) {
    state_version(number);
    EXPECT_THAT(found(), AllOf(HasSubstr(fmt::format("this is LLVM {};", number)),
                               HasSubstr("19, 20, 21, 22 and 24"),
                               HasSubstr(fmt::format("--llvm-release={}", offer)),
                               HasSubstr("tablewright verify")));
  }
  EXPECT_EQ(found({.path = folder_.write("llvm/root.td", ""), .release = kLlvm20}), "20");
}

TEST_F(FindRelease, PutsTheVersionFileInTheDepfile) {
  make_tree(kLlvm22);
  state_version(24);
  folder_.write("root.td", "");
  EXPECT_EQ(folder_.run_tblgen({"root.td", "-Illvm/include", "-o", "out", "-d", "d"}).status, 0);
  EXPECT_THAT(folder_.read("d"), AllOf(HasSubstr("LLVMVersion.cmake"), HasSubstr("root.td")));
}

}  // namespace
}  // namespace tablewright::test
