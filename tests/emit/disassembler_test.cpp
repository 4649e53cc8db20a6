// Compiles generated decoders, with their `decodeInstruction`, against LLVM's MC layer and runs
// them.
#include <gtest/gtest.h>

#include <map>
#include <random>

#include "cli/tablewright/compare/cpp_tokens.h"
#include "model/encodings/decoding.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"
#include "support/description.h"
#include "support/generated_code.h"
#include "support/places.h"

namespace tablewright::test {
namespace {

std::string input_file(const std::string& name) {
  return project_root() + "/tests/emit/inputs/" + name;
}

/// The values that a type of operand takes.
struct Values {
  std::string_view type;
  std::int64_t least;
  std::int64_t count;
  std::int64_t step = 1;
};

constexpr auto kValues = std::to_array<Values>({{"GPR", 0, 16},
                                                {"simm16", -0x8000, 0x10000},
                                                {"uimm16", 0, 0x10000},
                                                {"uimm32", 0, 0x100000000},
                                                {"near", -0x20000, 0x10000, 4},
                                                {"far", -0x200000, 0x100000, 4}});

std::string random_operand(const Record& type, std::mt19937_64& random) {
  const auto* const values = std::ranges::find(kValues, type.name(), &Values::type);
  if (values == kValues.end()) return "?";
  const auto index = static_cast<std::int64_t>(random() % values->count);
  return fmt::format(" {}{}", type.name() == "GPR" ? "r" : "",
                     values->least + index * values->step);
}

class Machine {
 public:
  explicit Machine(const std::string& path, std::string_view prelude = "")
      : description_(fmt::format("{}\ninclude \"{}\"", prelude, path),
                     {path.substr(0, path.rfind('/'))}),
        target_(description_.records()) {}

  std::string opcode_definitions() const {
    std::string enumerators;
    std::string names;
    for (const Instruction& instruction : target_.part<InstructionSet>().real()) {
      enumerators += fmt::format("{} = {}, ", instruction.name, instruction.opcode);
      names += fmt::format("{{\"{0}\", {0}}}, ", instruction.name);
    }
    return fmt::format("namespace {} {{ enum {{{}}}; const Opcodes kOpcodes{{{}}}; }}\n",
                       target_.part<TargetDefinition>().name, enumerators, names);
  }

  /// Lines such as "STW r6 r7 16", twenty for each instruction.
  std::string seeded_instructions() const {
    std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed)
    std::string lines;
    for (const DecoderEntry& entry : target_.part<Decoding>().all()) {
      for (int i = 0; i < 20; ++i) {
        std::vector<std::string> operands;
        lines += entry.name();
        for (const OperandSlot& slot : entry.instruction->operands->slots) {
          operands.push_back(slot.tied_to ? operands[*slot.tied_to]
                                          : random_operand(*slot.type, random));
          lines += operands.back();
        }
        lines += '\n';
      }
    }
    return lines;
  }

 private:
  Description description_;
  Target target_;
};

/// They are made from the same includes as the others, so that their opcodes are the same.
void generate_older_decoder(const TempFolder& folder, const std::string& description,
                            const std::string& output, std::vector<std::string> flags) {
  flags.insert(flags.end(), {"-gen-disassembler", description, "-I", llvm_include_folder(), "-I",
                             description.substr(0, description.rfind('/')), "-o", output});
  const RunResult result = folder.run_tblgen(std::move(flags));
  ASSERT_EQ(result.status, 0) << result.err;
}

void generate_older_decoders(const TempFolder& folder, const std::string& release,
                             std::vector<std::string> flags_of_crane = {}) {
  const std::string flag = "--llvm-release=" + release;
  const std::string ending = "Decoder" + release + ".inc";
  generate_older_decoder(folder, wren_description(), "Wren" + ending, {flag});
  generate_older_decoder(folder, input_file("kite.td"), "Kite" + ending, {flag});
  generate_older_decoder(folder, input_file("heron.td"), "Heron" + ending, {flag});
  flags_of_crane.push_back(flag);
  generate_older_decoder(folder, input_file("crane.td"), "Crane" + ending,
                         std::move(flags_of_crane));
}

void build_program(const TempFolder& folder, const std::string& opcodes) {
  folder.write("Opcodes.inc", opcodes);
  generate(folder, wren_description(), "-gen-emitter", "WrenEncoder.inc");
  generate(folder, wren_description(), "-gen-disassembler", "WrenDecoder.inc");
  generate(folder, input_file("kite.td"), "-gen-emitter", "KiteEncoder.inc");
  generate(folder, input_file("kite.td"), "-gen-disassembler", "KiteDecoder.inc");
  generate(folder, input_file("crane.td"), "-gen-disassembler", "CraneDecoder.inc",
           {"-specialize-decoders-per-bitwidth", "-use-fn-table-in-decode-to-mcinst"});
  generate(folder, input_file("heron.td"), "-gen-emitter", "HeronEncoder.inc");
  generate(folder, input_file("heron.td"), "-gen-disassembler", "HeronDecoder.inc");
  generate(folder, input_file("waders.td"), "-gen-emitter", "EgretEncoder.inc");
  generate(folder, input_file("waders.td"), "-gen-emitter", "StorkEncoder.inc", {"-DSTORK"});
  generate_older_decoders(folder, "19");
  generate_older_decoders(folder, "21",
                          {"-large-decoder-table", "-use-fn-table-in-decode-to-mcinst"});
  compile_with_llvm(folder, "emit/inputs/disassemblers.cpp", "disassemblers");
}

struct Sample {
  const char* target;
  const char* word;
  std::string_view decoded;
};

constexpr auto kSamples = std::to_array<Sample>({
    {"Wren", "0x00032101", "ADD r1 r2 r3"},
    {"Wren", "0x10032101", "invalid"},  // MUL, without its feature.
    {"Wren", "0x7ff32101", "invalid"},
    {"Wren", "0xbeef1418", "invalid"},  // MOVHI, with a register where it has zeros.
    {"Wren", "0x000000ff", "invalid"},
    {"Kite", "0x31", "INC r3 r3"},
    {"Kite", "0x34125032", "LOAD r3 r5 4660"},
    {"Kite", "0xa5000000090000072112", "FILL r1 r2 9 7"},
    {"Kite", "0xa4000000090000072112", "invalid"},
    {"Crane", "0x1214", "EVEN 4"},
    {"Crane", "0x1234", "EVEN 4 (soft)"},  // A 1 that should be 0,
    {"Crane", "0x1204", "EVEN 4 (soft)"},  // and a 0 that should be 1.
    {"Crane", "0x1235", "ANY 5"},  // Turned down, with no operand or soft failure left over.
    {"Crane", "0x1314", "ANY 4"},
    {"Crane", "0x2214", "invalid"},
    {"Crane", "0xa5000000000000000000001100000007", "LONG 7"},
    {"Crane", "0xa5800000000000000000001100000007", "invalid"},
    {"Crane", "0x25000000000000000000001100000007", "invalid"},
    {"Crane", "0xa6000000000000000000001100000007", "LOOSE 7"},
    {"Crane", "0xa6800000000000000000001100000007", "LOOSE 7 (soft)"},
    {"Kite", "0x23", "FLIP r13 r13"},
    {"Heron", "0x1000", "SOFT"},
    {"Heron", "0x1001", "SOFT (soft)"},
    {"Heron", "0x9000", "invalid"},
    {"Heron", "0x2009", "FAR 589824"},
    {"Heron", "HELD 5", "HELD 5"},
    {"Heron", "0x4008", "KNOT_A"},
    {"Heron", "0x4003", "KNOT_B"},
    {"Heron", "0x4007", "KNOT_C"},
    {"Heron", "0x400f", "KNOT_D"},
    {"Heron", "0x4001", "invalid"},
    {"Heron", "GATED", "invalid"},  // Without its feature.
    {"Egret", "MODAL", "2"},
    {"Stork", "HIGH -2 0", "FFFE00 from bit 8"},
    {"Insertion", "0xa5", "A50000000000000001"},
});

// One test, so that the program is compiled once.
TEST(Disassembler, InvertsTheEncoderAndJudgesWordsAsTheDescriptionSays) {
  const Machine wren(wren_description());
  const Machine kite(input_file("kite.td"));
  std::string opcodes = wren.opcode_definitions() + kite.opcode_definitions();
  for (const char* name : {"crane.td", "heron.td", "waders.td"}) {
    opcodes += Machine(input_file(name)).opcode_definitions();
  }
  opcodes += Machine(input_file("waders.td"), "#define STORK").opcode_definitions();
  const TempFolder folder;
  ASSERT_NO_FATAL_FAILURE(build_program(folder, opcodes));
  const std::string program = folder.path("disassemblers");

  const std::string for_wren = wren.seeded_instructions();
  ASSERT_NE(for_wren.find("MUL r"), std::string::npos);
  const std::string for_kite = kite.seeded_instructions();
  ASSERT_NE(for_kite.find("FILL r"), std::string::npos);
  // One run for each target, since the program takes longer to start than to answer.
  std::map<std::string, std::pair<std::string, std::string>> dialogues;
  for (const auto& [target, word, decoded] : kSamples) {
    dialogues[target].first += fmt::format("{}\n", word);
    dialogues[target].second += fmt::format("{}\n", decoded);
  }
  for (const char* format : {"19", "21", "22"}) {
    SCOPED_TRACE(format);
    EXPECT_EQ(folder.run(program, {format, "Wren", "mul"}, for_wren).out, for_wren);
    EXPECT_EQ(folder.run(program, {format, "Kite"}, for_kite).out, for_kite);
    EXPECT_EQ(folder.run(program, {format, "Heron", "gate"}, "GATED").out, "GATED\n");
    for (const auto& [target, dialogue] : dialogues) {
      EXPECT_EQ(folder.run(program, {format, target}, dialogue.first).out, dialogue.second);
    }
  }
}

TEST(Disassembler, HasTheReferencesTablesForVariableLengths) {
  if (reference_program().empty()) GTEST_SKIP() << "llvm-tblgen-22 is not installed";
  const auto up_to_interpreter = [](const RunResult& result) {
    const std::string code = significant_cpp(result.out);
    return code.substr(0, code.find(">makeUp){"));
  };
  const TempFolder folder;
  const std::vector<std::string> arguments{"-gen-disassembler", input_file("kite.td"), "-DPLAIN",
                                           "-I", llvm_include_folder()};
  const std::string ours = up_to_interpreter(folder.run_tblgen(arguments));
  EXPECT_NE(ours.find("InstrLenTable"), std::string::npos);
  EXPECT_EQ(ours, up_to_interpreter(folder.run(reference_program(), arguments)));
}

}  // namespace
}  // namespace tablewright::test
