// Compiles the example's generated code against LLVM's MC library, and runs it.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/generated_code.h"
#include "support/places.h"

namespace tablewright::test {
namespace {

std::string wren_folder() { return project_root() + "/examples/wren"; }

void build(const TempFolder& folder, const std::string& description, const std::string& actions,
           const std::string& source) {
  // Generated files are named after the root.
  folder.write("Wren.td", fmt::format("include \"{}\"", description));
  const RunResult result =
      folder.run(tablewright_program(),
                 {"gen", "Wren.td", "--emit",
                  "register-info,instr-info,subtarget,emitter,asm-writer," + actions, "-I",
                  project_root() + "/examples", "-I", wren_folder(), "-I", llvm_include_folder()});
  ASSERT_EQ(result.status, 0) << result.err;
  compile_with_llvm(folder, source, "program", {"-I", wren_folder() + "/assembler"});
}

struct Sample {
  std::string_view written;
  /// In memory order, worked out from the diagram in WrenFormats.td.
  std::string_view bytes;
  std::string_view printed = written;
};

constexpr auto kSamples = std::to_array<Sample>({
    {"add r1, r2, r3", "01 21 03 00"},
    {"mul r13, sp, lr", "01 ed 0f 10"},
    {"andi r1, r2, 0xffff", "11 21 ff ff", "andi r1, r2, 65535"},
    {"movhi r4, 48879", "18 04 ef be"},
    {"ldw r5, [sp + 4660]", "22 e5 34 12"},
    {"stw r6, [r7 + 4660]", "2a 74 36 12"},
    {"ldb r1, [r2]", "20 21 00 00"},
    {"bne r1, r2, -8", "31 1e f2 ff"},
    // The alias with the highest priority is printed.
    {"addi r1, r2, 0", "10 21 00 00", "mov r1, r2"},
    {"mov r1, zero", "10 01 00 00", "movi r1, 0"},
    {"movi zero, 0", "10 00 00 00", "nop"},
    {"movi r1, -2", "10 01 fe ff"},
    // Aliases with a repeated register, a print method, a distance, and no operands.
    {"square r1, r2", "01 21 02 10"},
    {"clear [sp - 4]", "2a ec f0 ff"},
    {"jal lr, 64", "38 0f 01 00", "call 64"},
    {"ret", "39 f0 00 00"},
    // Aliases that are only read.
    {"add r1, r2, 3", "10 21 03 00", "addi r1, r2, 3"},
    {"bgt r1, r2, 4", "32 21 01 00", "blt r2, r1, 4"},
    {"ld r1, [r2 + 1]", "22 21 01 00", "ldw r1, [r2 + 1]"},
});

struct Mistake {
  std::string_view written;
  /// Each with its column.
  std::string_view messages;
};

constexpr auto kMistakes = std::to_array<Mistake>({
    {"sub r1, r2, 3", "13: error: expected a register\n"},
    {"ori r1, r2, -1", "13: error: expected a number from 0 to 65535\n"},
    {"jmp 6", "5: error: expected a multiple of 4 from -2097152 to 2097148\n"},
    {"st r1, [r2 + 40000]", "8: error: expected [register + offset], with an offset of 16 bits\n"},
    {"add r1, r2, 70000",
     "1: error: no form of this instruction fits; one of these changes would do\n"
     "13: note: expected a register\n"
     "13: note: expected a number from -32768 to 32767\n"},
    {"add r1, r2", "1: error: too few operands\n"},
    {"ret r1", "5: error: too many operands\n"},
    {"add r1, r2, r3, r4", "17: error: too many operands\n"},
    {"mul r1, r2, r3", "1: error: this processor has no multiply instructions\n"},
    {"mul r1, r2, 3", "1: error: more than one thing is wrong with this instruction\n"},
    {"ldx r1, r2", "1: error: unknown instruction, did you mean: ldb, ldh, ldw?\n"},
    {".byte 1", "1: error: only instructions can be listed\n"},
});

/// Without the file, the line, and the quoted source.
std::string messages_in(const std::string& errors) {
  constexpr std::string_view kPlace = "<stdin>:1:";
  std::string messages;
  for (std::size_t at = errors.find(kPlace); at != std::string::npos;
       at = errors.find(kPlace, at)) {
    at += kPlace.size();
    messages += errors.substr(at, errors.find('\n', at) + 1 - at);
  }
  return messages;
}

TEST(Wren, AssemblesEncodesDecodesAndPrints) {
  const TempFolder folder;
  ASSERT_NO_FATAL_FAILURE(build(folder, wren_description(), "asm-matcher,disassembler",
                                "../examples/wren/assembler/main.cpp"));
  const std::string assembler = folder.path("program");
  std::string source;
  std::string listing;
  for (const Sample& sample : kSamples) {
    source.append(sample.written) += '\n';
    listing += fmt::format("{:27} # {}\n", sample.printed, sample.bytes);
  }
  for (const std::string& input : {source, listing}) {
    const RunResult result = folder.run(assembler, {"wren2"}, input);
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(result.out, listing);
  }

  for (const Mistake& mistake : kMistakes) {
    const RunResult result = folder.run(assembler, {"wren1"}, mistake.written);
    EXPECT_EQ(result.status, 1) << mistake.written;
    EXPECT_EQ(messages_in(result.err), mistake.messages) << mistake.written;
  }
}

TEST(Wren, LowersAndCompresses) {
  const TempFolder folder;
  ASSERT_NO_FATAL_FAILURE(build(folder, project_root() + "/tests/emit/inputs/wren_extended.td",
                                "pseudo-lowering,compress-inst-emitter",
                                "emit/inputs/wren_extended.cpp"));
  const auto run = [&](const char* task, std::string_view input, const char* processor = "wren2") {
    return folder.run(folder.path("program"), {processor, task}, input).out;
  };
  // addi r1, r2, 0; ldw r2, [sp + 8]; jal zero, -4; jalr zero, lr, 0.
  EXPECT_EQ(run("lower", "MOV r1 r2\nRELOAD r2 8\nJMP -4\nRET"),
            "10210000\n22e20800\n38f0ffff\n39f00000\n");
  // With a default operand: step r3, r3, 4. Then a list: ldw r3, [sp + 0]; step sp, sp, 4.
  EXPECT_EQ(run("lower", "NEXT r3\nPOP r3"), "1f330400\n22e300001fee0400\n");
  // The offset of a split immediate is that of its lower piece.
  EXPECT_EQ(run("offset", "STW r0 r0 0\nLDW r0 r0 0"), "8\n16\n");

  EXPECT_EQ(run("shorten", "SUBI r9 r9 -8"),
            "\tsubi r9, r9, -8\ts.subi r9'-8\\\tsubi r9, r9, -8\n");
  EXPECT_EQ(run("shorten", "SUB r1 r0 r4"), "\tneg\tr1, r4\ts.neg r1, r4\tneg\tr1, r4\n");
  EXPECT_EQ(run("predict", "SUBI r9 r9 -8\nSUB r1 r0 r4"), "short\nshort\n");
  // Not with a wide number, another register, a high register, or on another processor.
  constexpr std::string_view kMisfits = "SUBI r9 r9 8\nSUBI r9 r8 1\nSUB r1 r0 r5";
  EXPECT_EQ(run("predict", kMisfits), "long\nlong\nlong\n");
  EXPECT_EQ(run("predict", "SUB r1 r0 r4", "wren1"), "long\n");
  EXPECT_EQ(run("shorten", kMisfits), "\tsubi r9, r9, 8\n\tsubi r9, r8, 1\n\tneg\tr1, r5\n");
  EXPECT_EQ(run("shorten", "SUB r1 r0 r4", "wren1"), "\tneg\tr1, r4\n");
  // An alias with a test of its operand, quotes, and a hexadecimal digit after an operand.
  EXPECT_EQ(run("shorten", "SUBI r1 r0 7\nSUBI r1 r0 8"),
            "\tminus\tr1, \"7b\"\n\tsubi r1, zero, 8\n");
}

}  // namespace
}  // namespace tablewright::test
