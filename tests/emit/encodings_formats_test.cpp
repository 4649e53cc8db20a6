// Compiles the C++, C and Rust forms of `tablewright encodings` with warnings as errors, and runs
// conditions on them. The expected words are worked out from the descriptions.
#include <absl/strings/str_split.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <initializer_list>
#include <set>

#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

using testing::HasSubstr;
using Conditions = std::initializer_list<std::string_view>;

class EncodingsFormats : public testing::Test {
 protected:
  void choose(std::string file, std::vector<std::string> words) {
    arguments_ = {"encodings", std::move(file),
                  "-I",        llvm_include_folder(),
                  "-I",        project_root() + "/tests/cases/inputs",
                  "-I",        project_root() + "/tests/emit/inputs"};
    arguments_.insert(arguments_.end(), words.begin(), words.end());
  }
  void choose_awkward(std::vector<std::string> words) {
    choose(project_root() + "/tests/emit/inputs/awkward.td", std::move(words));
  }
  void choose_text(std::string_view text, std::vector<std::string> words) {
    choose(folder_.write("test.td", text), std::move(words));
  }

  std::string generate(const std::string& format) const {
    std::vector<std::string> arguments = arguments_;
    arguments.insert(arguments.end(), {"--format", format});
    const RunResult result = folder_.run(tablewright_program(), arguments);
    EXPECT_EQ(result.status, 0) << result.err;
    return result.out;
  }

  void expect_in_every_format(const std::string& text) const {
    for (const char* format : {"cpp", "c", "rust"}) EXPECT_THAT(generate(format), HasSubstr(text));
  }

  /// The conditions must hold at compile time.
  void check_cpp(std::string_view space, Conditions conditions) const {
    folder_.write("e.h", generate("cpp"));
    std::string code = fmt::format(
        "#include \"e.h\"\n#include \"e.h\"\n#include <string_view>\nusing namespace {};\n", space);
    for (const std::string_view it : conditions) code += fmt::format("static_assert({});\n", it);
    folder_.write("main.cpp", code + "int main() { return encodings[0].name == nullptr; }\n");
    build_and_run(cxx_compiler(), {"-std=c++17", "-pedantic", "-Wall", "-Wextra", "-Wconversion",
                                   "-Wshadow", "-Wold-style-cast", "-Werror", "main.cpp"});
  }

  void check_c(Conditions conditions) const {
    folder_.write("e.h", generate("c"));
    std::string code = "#include \"e.h\"\n#include <assert.h>\n#include <string.h>\n";
    code += "int main(void) {\n";
    for (const std::string_view it : conditions) code += fmt::format("assert(({}));\n", it);
    folder_.write("main.c", code + "}\n");
    build_and_run("gcc", {"-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Wshadow",
                          "-Wunused-const-variable=2", "-Werror", "main.c"});
  }

  void check_rust(std::string_view module, Conditions conditions) const {
    folder_.write("e.rs", generate("rust"));
    std::string code = fmt::format("include!(\"e.rs\");\nuse {}::*;\nfn main() {{\n", module);
    for (const std::string_view it : conditions) code += fmt::format("assert!({});\n", it);
    folder_.write("main.rs", code + "}\n");
    build_and_run("rustc", {"--edition=2021", "-D", "warnings", "main.rs"});
  }

  /// Those without parameters that `includes` define, less the compiler's own, which start with
  /// `_`.
  std::set<std::string> macros_of(const std::string& compiler, const std::string& language,
                                  const std::string& includes) const {
    std::set<std::string> names;
    const RunResult run = folder_.run(compiler, {"-x", language, "-dM", "-E", "-"}, includes);
    for (const auto line : absl::StrSplit(run.out, '\n', absl::SkipEmpty())) {
      const std::vector<std::string> words = absl::StrSplit(line, ' ');
      if (!words.at(1).starts_with('_') && words[1].find('(') == std::string::npos)
        names.insert(words[1]);
    }
    return names;
  }

  void expect_to_compile(const std::string& compiler, const std::string& language,
                         const std::string& code) const {
    const RunResult run =
        folder_.run(compiler, {"-x", language, "-fsyntax-only", "-Werror", "-"}, code);
    EXPECT_EQ(run.status, 0) << run.err.substr(0, 4000);
  }

  void expect_to_link_and_run(const std::string& first, const std::string& second) const {
    build_and_run(cxx_compiler(),
                  {"-O0", folder_.write("first.cpp", first), folder_.write("second.cpp", second)});
  }

 private:
  void build_and_run(const std::string& compiler, std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), {"-o", "program"});
    const RunResult built = folder_.run(compiler, arguments);
    ASSERT_EQ(built.status, 0) << built.err;
    const RunResult ran = folder_.run(folder_.path("program"), {});
    EXPECT_EQ(ran.status, 0) << ran.err;
  }

  TempFolder folder_;
  std::vector<std::string> arguments_;
};

TEST_F(EncodingsFormats, EncodeWren) {
  choose(project_root() + "/examples/wren/Wren.td", {"ADD", "STW", "--group", "Branch=BEQ,BNE"});
  expect_in_every_format("Bytes 2a 00 00 00, under mask ff 00 00 00");
  expect_in_every_format("(WrenInstructions.td:");
  check_cpp("wren_encodings",
            {"STW::imm.insert(STW::opcode, 0x1234) == 0x1230042a",
             "STW::imm.insert(0xffffffff, 0x10000) == 0x000ff0ff",
             "STW::imm.extract(0x123ff42a) == 0x1234", "STW::rb.role == Role::Register",
             "STW::matches(0x1230042a) && !STW::matches(0x12300429)",
             "Branch::matches(BNE::opcode) && Branch::BEQ_vs_BNE == 1",
             "encoding_of(Instruction::STW).matches(0x2a)",
             "[] { struct Mine : STW {}; return Mine::immediate_mask; }() == 0xfff00f00"});
  check_c({"Wren_insert(Wren_STW_imm, Wren_STW_OPCODE, 0x1234) == 0x1230042a",
           "Wren_insert(Wren_STW_imm, 0xffffffff, 0x10000) == 0x000ff0ff",
           "Wren_extract(Wren_STW_imm, 0x123ff42a) == 0x1234",
           "Wren_STW_matches(0x1230042a) && !Wren_STW_matches(0x12300429)",
           "Wren_Branch_matches(Wren_BNE_OPCODE) && Wren_Branch_BEQ_vs_BNE == 1",
           "Wren_encodings[Wren_STW].opcode == 0x2a && Wren_INSTRUCTION_COUNT == 4"});
  check_rust("wren_encodings",
             {"STW::imm.insert(STW::OPCODE, 0x1234) == 0x1230042a",
              "STW::imm.insert(0xffffffff, 0x10000) == 0x000ff0ff",
              "STW::imm.extract(0x123ff42a) == 0x1234", "STW::rb.role == Role::Register",
              "STW::matches(0x1230042a) && !STW::matches(0x12300429)",
              "Branch::matches(BNE::OPCODE) && Branch::BEQ_vs_BNE == 1",
              "Instruction::STW.encoding().matches(0x2a)"});
}

TEST_F(EncodingsFormats, KnowWhatWrensOperandsMean) {
  choose(project_root() + "/examples/wren/Wren.td", {"STW", "--group", "Branch=BEQ,BNE"});
  expect_in_every_format("imm: -131072 to 131068 in steps of 4, from the instruction's address.");
  check_cpp(
      "wren_encodings",
      {"Branch::imm.encode(BNE::opcode, -16) == 0xfff00c31",
       "Branch::imm.decode(0xfff00c31) == -16",
       "!Branch::imm.encode(0, 2) && !Branch::imm.encode(0, 131072) && Branch::imm.max == 131068",
       "Branch::imm.distance(0x1010, 0x1000) == -16", "STW::imm.span() == 65536",
       "!STW::imm.encode(0, STW::imm.distance(0, 4))",
       "STW::imm.wrap(0x18000) == -32768 && STW::imm.wrap(-32769) == 32767",
       "STW::ra.encode(0, names::GPR::sp) == 0xe000 && !STW::ra.encode(0, 16)"});
  check_c({"Wren_decode(Wren_Branch_imm, 0xfff00c31) == -16",
           "!Wren_encode(Wren_Branch_imm, &(Wren_Word){0}, 2)",
           "Wren_distance(Wren_Branch_imm, 0x1010, 0x1000) == -16",
           "Wren_span(Wren_STW_imm) == 65536",
           "Wren_wrap(Wren_STW_imm, 0x18000) == -32768 && Wren_wrap(Wren_STW_imm, -32769) == 32767",
           "Wren_GPR_sp == 14"});
  check_rust("wren_encodings",
             {"Branch::imm.encode(BNE::OPCODE, -16) == Some(0xfff00c31)",
              "Branch::imm.encode(0, 2).is_none()", "Branch::imm.distance(0x1010, 0x1000) == -16",
              "STW::imm.span() == 65536", "STW::imm.encode(0, STW::imm.distance(0, 4)).is_none()",
              "STW::imm.wrap(0x18000) == -32768 && STW::imm.wrap(-32769) == 32767",
              "names::GPR::sp == 14"});
}

TEST_F(EncodingsFormats, LinkBesideAnotherChoiceOfTheSameTarget) {
  const auto unit = [&](const std::string& name, const std::string& rest) {
    choose(project_root() + "/examples/wren/Wren.td", {name});
    return fmt::format(
        "{}long {}(unsigned word) {{ return wren_encodings::{}::imm.decode(word); }}\n{}",
        generate("cpp"), name, name, rest);
  };
  expect_to_link_and_run(
      unit("BEQ", ""),
      unit("ADDI",
           "long BEQ(unsigned);\nint main() { return BEQ(~0U) != -4 || ADDI(~0U) != -1; }"));
}

TEST_F(EncodingsFormats, KeepAwkwardNamesApart) {
  choose_awkward({"--class", "Named", "Fields", "--group", "Word=a_b,a.b"});
  expect_in_every_format("for: raw, since encodeScaled has no known meaning.");
  expect_in_every_format("before addParity rewrites the word.");
  expect_in_every_format("two\\nlines");
  check_cpp("tiny_encodings",
            {"struct_::opcode == 0x015a && x2nd::opcode == 0x025a && Word_::opcode == 0x055a",
             "a_b::opcode == 0x045a && a_b_2::opcode == 0x035a && Word_2::a_b_vs_a_b == 0x0700",
             "Fields::for_.insert(0, 0x3d) == 0x41c0 && Fields::unset_mask == 0x0020",
             "Fields::for_.encode(0, Fields::for_.decode(0x41c0)) == 0x41c0",
             "Fields::for_.is_raw() && !Fields::for_.encode(0, 1 << 20)",
             "Fields::matches_.mask == 0x1000 && Fields::Fields_.mask == 0x0800",
             R"(encoding_of(Instruction::q______).name == std::string_view("q\"\\?\?/\n"))"});
  check_c({"Tiny_struct_OPCODE == 0x015a && Tiny_2nd_OPCODE == 0x025a",
           "Tiny_encodings[Tiny_a_b].opcode == 0x045a && Tiny_a_b_2_OPCODE == 0x035a",
           "Tiny_encodings[Tiny_a_b_OPCODE].opcode == 0x0b5a",
           "Tiny_insert(Tiny_Fields_for, 0, 0x3d) == 0x41c0",
           R"(strcmp(Tiny_encodings[Tiny_q______].name, "q\"\\?\?/\n") == 0)"});
  check_rust("tiny_encodings",
             {"struct_::OPCODE == 0x015a && x2nd::OPCODE == 0x025a && Self_::OPCODE == 0x065a",
              "a_b::OPCODE == 0x045a && a_b_2::OPCODE == 0x035a",
              "Fields::for_.insert(0, 0x3d) == 0x41c0 && Fields::type_.mask == 0x2000",
              R"(Instruction::q______.encoding().name == "q\"\\??/\n")"});
}

TEST_F(EncodingsFormats, CompileAfterTheStandardHeaders) {
  const auto includes_of = [](const char* headers) {
    std::string text;
    for (const auto it : absl::StrSplit(headers, ' '))
      text += fmt::format("#include <{}>\n", std::string(it));
    return text;
  };
  const std::string shared = includes_of(
      "assert.h complex.h ctype.h errno.h fenv.h float.h inttypes.h iso646.h limits.h locale.h "
      "math.h setjmp.h signal.h stdalign.h stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h "
      "string.h time.h uchar.h wchar.h wctype.h");
  const std::string for_c = shared + includes_of("stdatomic.h stdnoreturn.h threads.h");
  const std::string for_cpp = shared + includes_of("atomic iostream mutex");
  std::set<std::string> names = macros_of("gcc", "c", for_c);
  names.merge(macros_of(cxx_compiler(), "c++", for_cpp));
  ASSERT_THAT(names, testing::IsSupersetOf({"EIO", "BUFSIZ", "EXIT_SUCCESS"}));
  for (const char* node : {"and", "not", "or", "xor"}) names.erase(node);  // Records of Target.td.

  std::string text = R"(include "tiny.td"
    def EOR : Byte<(outs), (ins i32imm:$EIO)> { bits<2> EIO; let Inst{1...0} = EIO; }
    def FLT_D : Byte<(outs), (ins)>;)";
  for (const std::string& name : names)
    text += fmt::format("def \"{}\" : Byte<(outs), (ins)>;\n", name);
  choose_text(text, {"*"});
  expect_to_compile(cxx_compiler(), "c++", for_cpp + generate("cpp") + R"(
    using namespace tiny_encodings;
    static_assert(EOR::EIO_.mask == 3 && BUFSIZ_::byte_size == 1 && FLT_D::byte_size == 1);
    static_assert(encoding_of(Instruction::EXIT_SUCCESS_).name[0] == 'E' && EXIT_SUCCESS == 0);)");

  // In C a name has the target's in front.
  choose_text(
      R"(include "stand_ins.td" def EXIT : Machine; def SUCCESS : Op<1> { bits<8> Inst = 0; })",
      {"SUCCESS", "-I", project_root() + "/tests/words/inputs"});
  expect_to_compile("gcc", "c", for_c + generate("c") + "int row = EXIT_SUCCESS_;");
}

TEST_F(EncodingsFormats, ShowBytesThatCompilersRefuse) {
  const std::string right_to_left{'\xe2', '\x80', '\xae'};
  choose_text(
      fmt::format("include \"awkward.td\"\ndef \"n\xff\" : Named<20, \"caf\u00e9 \xff {}\">;",
                  right_to_left),
      {"n*"});
  expect_in_every_format("caf\u00e9 \\xff \\xe2\\x80\\xae");
  check_cpp("tiny_encodings", {R"(encodings[0].name == std::string_view("n\xff"))"});
  check_c({R"(strcmp(Tiny_encodings[0].name, "n\xff") == 0)"});
  check_rust("tiny_encodings", {R"(ENCODINGS[0].name == "n\u{fffd}")"});
}

TEST_F(EncodingsFormats, GiveEachModeItsOwnEntry) {
  choose_awkward({"Move"});
  expect_in_every_format("0x0000000000000002");
  check_cpp("tiny_encodings", {"Move_Narrow::rs.insert(Move_Narrow::opcode, 2) == 0x81",
                               "Move_Wide::rs.insert(Move_Wide::opcode, 2) == 0x8000000000000002"});
  check_c({"Tiny_Move_Narrow_BYTE_SIZE == 1 && Tiny_Move_Wide_BYTE_SIZE == 8",
           "Tiny_extract(Tiny_Move_Wide_rs, 0x8000000000000002) == 2"});
  check_rust("tiny_encodings",
             {"Move_Narrow::rs.insert(Move_Narrow::OPCODE, 2) == 0x81",
              "Move_Wide::rs.insert(Move_Wide::OPCODE, 2) == 0x8000000000000002"});
}

TEST_F(EncodingsFormats, SplitWideWordsIntoLimbs) {
  choose_awkward({"Huge", "Fields"});
  check_cpp("tiny_encodings",
            {"Huge::imm.insert(Huge::opcode, 0x1122334455667788) == "
             "Word{{0x33445566778800c3, 0x80001122}}",
             "Huge::imm_from_64.extract(Word{{0, 0x00ab0000}}) == 0xab",
             "Huge::matches(Word{{0xc3, 0x80000001}}) && !Huge::matches(Word{{0xc3, 0}})"});
  check_c(
      {"Tiny_insert(Tiny_Huge_imm, Tiny_Huge_OPCODE, 0x1122334455667788).limbs[1] == 0x80001122",
       "Tiny_extract(Tiny_Huge_imm, (Tiny_Word){{0x33445566778800c3, 0x80001122}}) == "
       "0x1122334455667788",
       "Tiny_Huge_matches(Tiny_Huge_OPCODE) && !Tiny_Huge_matches((Tiny_Word){{0xc3, 0}})"});
  check_rust("tiny_encodings", {"Huge::imm.insert(Huge::OPCODE, 0x1122334455667788) == "
                                "[0x33445566778800c3, 0x80001122]",
                                "Huge::imm_from_64.extract([0, 0x00ab0000]) == 0xab",
                                "Huge::matches([0xc3, 0x80000001]) && !Huge::matches([0xc3, 0])"});
}

TEST_F(EncodingsFormats, SpareALinkerTheManual) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  const std::string targets = llvm_checkout() + "/lib/Target/";
  choose(targets + "ARM/ARM.td",
         {"tBL", "t2B", "t2Bcc", "tCBZ", "VSTRD", "--cpu=cortex-a15", "--mattr=+thumb-mode"});
  check_cpp("arm_encodings", {"tBL::func.encode(tBL::opcode, 256) == 0xf000f880",
                              "t2B::target.encode(t2B::opcode, 256) == 0xf000b880",
                              "t2Bcc::target.encode(t2Bcc::opcode, 256) == 0xf0008080",
                              "!t2Bcc::p.encode(0, names::Condition::al)",
                              "tCBZ::target.max == 126 && !tCBZ::target.encode(0, -2)",
                              "VSTRD::matches(join_halfwords({0xed8d, 0x7b00}))"});
  choose(targets + "ARM/ARM.td", {"LDRH", "LDRcp", "MOVi"});
  check_cpp(
      "arm_encodings",
      {"!LDRH::addr.encode(0xe19000b0, 4) && LDRH::addr.encode(0xe1d000b0, 4) == 0xe1d000b4",
       "LDRcp::addr.distance(0x1000, 0x1010) == 8", "MOVi::imm.decode(0xe3a004ff) == -16777216"});
  choose(targets + "RISCV/RISCV.td", {"C_LW"});
  check_cpp("riscv_encodings",
            {"!C_LW::rs1.encode(0, 16) && C_LW::rs1.encode(0, names::GPRC::a0) == 0x100"});
  choose(targets + "AArch64/AArch64.td", {"ADDXri", "DSBnXS", "FMOVDi"});
  check_cpp("aarch64_encodings",
            {"ADDXri::imm.encode(0x91400000, 5) == 0x91401400 && !ADDXri::imm.encode(0, 4096)",
             "ADDXri::imm_shift.decode(0x91401400) == 12", "DSBnXS::CRm.decode(0xd503323f) == 16",
             "FMOVDi::imm.encode(FMOVDi::opcode, names::FloatConstant::x1_0) == 0x1e6e1000"});
}

TEST_F(EncodingsFormats, GiveThumbItsHalfwords) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  choose(llvm_checkout() + "/lib/Target/ARM/ARM.td", {"t2MOVi16", "--group", "Call=tBL,tBLXi"});
  check_cpp("arm_encodings",
            {"t2MOVi16::opcode_halfwords.hi == 0xf240 && Call::tBL_vs_tBLXi_halfwords.lo == 0x1000",
             "join_halfwords({0x040f, 0x70ff}) == t2MOVi16::immediate_mask",
             "split_halfwords(t2MOVi16::opcode_mask).lo == 0x8000"});
  check_c({"ARM_t2MOVi16_OPCODE_HALFWORDS.hi == 0xf240",
           "ARM_join_halfwords(ARM_Call_OPCODE_HALFWORDS) == 0xf000c000",
           "ARM_split_halfwords(ARM_t2MOVi16_OPCODE_MASK).lo == 0x8000"});
  check_rust("arm_encodings", {"t2MOVi16::OPCODE_MASK_HALFWORDS == [0xfbf0, 0x8000]",
                               "join_halfwords([0x040f, 0x70ff]) == t2MOVi16::IMMEDIATE_MASK",
                               "split_halfwords(Call::tBL_vs_tBLXi) == [0x0000, 0x1000]"});
}

}  // namespace
}  // namespace tablewright::test
