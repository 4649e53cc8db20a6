// Compiles the example's generated encoder and lowering against LLVM's MC layer, and runs them.
#include <gtest/gtest.h>

#include "base/files.h"
#include "model/instruction_set.h"
#include "model/target.h"
#include "support/description.h"
#include "support/generated_code.h"
#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

std::string wren_folder() { return project_root() + "/examples/wren"; }

std::string description() { return project_root() + "/tests/emit/inputs/wren_pseudos.td"; }

std::string opcode_definitions() {
  const Description wren(read_file(description()), {wren_folder(), project_root() + "/include"});
  const Target target(wren.records());
  std::string enumerators;
  std::string names;
  for (const Instruction& instruction : target.part<InstructionSet>().all()) {
    if (instruction.is_generic()) continue;
    enumerators += fmt::format("{} = {}, ", instruction.name, instruction.opcode);
    names += fmt::format("{{\"{0}\", {0}}}, ", instruction.name);
  }
  return fmt::format("enum {{{}}};\nconst std::map<std::string, unsigned> kOpcodeByName{{{}}};\n",
                     enumerators, names);
}

void build_encoder(const TempFolder& folder) {
  generate(folder, description(), "-gen-emitter", "WrenGenMCCodeEmitter.inc",
           {"-I", wren_folder()});
  generate(folder, description(), "-gen-pseudo-lowering", "WrenGenMCPseudoLowering.inc",
           {"-I", wren_folder()});
  folder.write("WrenOpcodes.inc", opcode_definitions());
  compile_with_llvm(folder, "emit/inputs/wren_encoder.cpp", "encoder");
}

struct Sample {
  std::string_view instruction;
  /// In memory order, worked out from the diagram in WrenFormats.td.
  std::string_view bytes;
};

constexpr auto kSamples = std::to_array<Sample>({
    {"ADD r1 r2 r3", "01210300"},
    {"MUL r13 r14 r15", "01ed0f10"},
    {"ADDI r1 r0 -2", "1001feff"},
    {"MOVHI r4 r4 0xbeef", "1804efbe"},
    {"LDW r5 r14 0x1234", "22e53412"},
    {"STW r6 r7 0x1234", "2a743612"},
    {"BNE r1 r2 -8", "311ef2ff"},
    {"JAL r15 0x40", "380f0100"},
    // Pseudos: addi r1, r2, 0; ldw r2, [sp + 8]; jal zero, -4; jalr zero, lr, 0.
    {"MOV r1 r2", "10210000"},
    {"RELOAD r2 8", "22e20800"},
    {"JMP -4", "38f0ffff"},
    {"RET", "39f00000"},
    // With a default operand: step r3, r3, 4. Then a list: ldw r3, [sp + 0]; step sp, sp, 4.
    {"NEXT r3", "1f330400"},
    {"POP r3", "22e300001fee0400"},
});

TEST(WrenEncoder, GivesTheBytesThatTheDescriptionSays) {
  const TempFolder folder;
  ASSERT_NO_FATAL_FAILURE(build_encoder(folder));
  const std::string encoder = folder.path("encoder");
  std::string input;
  std::string wanted;
  for (const Sample& sample : kSamples) {
    input.append(sample.instruction) += '\n';
    wanted.append(sample.bytes) += '\n';
  }
  EXPECT_EQ(folder.run(encoder, {}, input).out, wanted);

  // The offset of a split immediate is that of its lower piece.
  EXPECT_EQ(folder.run(encoder, {"2"}, "STW r0 r0 0\nLDW r0 r0 0\n").out,
            "2a000000 8\n22000000 16\n");
}

}  // namespace
}  // namespace tablewright::test
