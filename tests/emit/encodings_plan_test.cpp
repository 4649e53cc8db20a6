// Choosing instructions, and what the plan says of them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "emit/encodings/plan.h"
#include "support/run.h"
#include "support/tiny_target.h"

namespace tablewright::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Words = std::vector<std::string>;
using Flags = std::vector<std::pair<std::string, std::string>>;

EncodingsPlan plan_of(const Target& target, const Words& names, const Flags& flags = {}) {
  FlagValues values;
  for (const auto& [name, value] : flags) values.add(name, value);
  Diagnostics diagnostics;
  return plan_encodings(target, names, values, diagnostics);
}

std::string wren_folder() { return project_root() + "/examples/wren"; }

Words chosen_of_wren(const Words& names, const Flags& flags = {}) {
  const Description wren("include \"Wren.td\"", {wren_folder()});
  Words chosen;
  for (const auto& entry : plan_of(Target(wren.records()), names, flags).instructions) {
    chosen.push_back(entry.name);
  }
  return chosen;
}

/// "name kind mask" for each field.
Words fields_of(const PlannedInstruction& entry) {
  Words fields;
  for (const PlannedField& field : entry.fields) {
    fields.push_back(fmt::format("{} {} {}", field.name, name_of(field.role), field.mask.hex()));
  }
  return fields;
}

TEST(EncodingsChoice, AddsUpAndSkipsPseudos) {
  EXPECT_THAT(chosen_of_wren({"SUB", "J*", "JAL"}), ElementsAre("JAL", "JALR", "SUB"));
  EXPECT_THAT(chosen_of_wren({}, {{"class", "Load"}, {"where", "isCall"}}),
              ElementsAre("JAL", "JALR", "LDB", "LDH", "LDW"));
}

TEST(EncodingsChoice, ComparesFields) {
  EXPECT_THAT(chosen_of_wren({}, {{"where", "Predicates=HasMul"}}), ElementsAre("MUL"));
  EXPECT_THAT(chosen_of_wren({}, {{"where", "isCall=true,Size=0x4"}}), ElementsAre("JAL", "JALR"));
  EXPECT_THAT(chosen_of_wren({}, {{"where", "isCommutable,Predicates!=HasMul"}}),
              ElementsAre("ADD", "AND", "OR", "XOR"));
}

TEST(EncodingsChoice, ReadsAListAsPeopleSaveIt) {
  const TempFolder folder;
  const std::string list =
      folder.write("list", "\xEF\xBB\xBFJAL // Not JALR.\r\n\r\n# SUB\r\nB[EN]?, LDW");
  EXPECT_THAT(chosen_of_wren({}, {{"list", list}}), ElementsAre("BEQ", "BNE", "JAL", "LDW"));
}

TEST(EncodingsPlan, TellsKindsOfFieldsApart) {
  const TinyTarget tiny(R"(
    def when : PredicateOperand<i32, (ops i32imm), (ops (i32 0))>;
    class Load<dag address> : Byte<(outs), !con((ins when:$p), address)> {
      bits<1> p;
      let Inst{7} = p;
    }
    def Packed : Load<(ins mem:$at)> { bits<6> at; let Inst{5...0} = at; }
    def Split : Load<(ins (mem $base, $offset):$at)> {
      bits<2> base;
      bits<4> offset;
      bits<1> stray;
      let Inst{6...0} = {stray, base, offset};
    }
    def Sliced : Dag<(ins mem:$at), (descend (slice "$at.offset", 1, 0), 0b0000,
                                             (slice "$at.offset", 3, 2))>;)");
  const EncodingsPlan plan = plan_of(tiny.target, {"Packed", "Sliced", "Split"});
  EXPECT_THAT(fields_of(plan.instructions[0]), ElementsAre("p predicate 0x80", "at mixed 0x3f"));
  EXPECT_THAT(fields_of(plan.instructions[1]), ElementsAre("at.offset immediate 0xc3"));
  EXPECT_THAT(fields_of(plan.instructions[2]),
              ElementsAre("p predicate 0x80", "base register 0x30", "offset immediate 0x0f",
                          "stray other 0x40"));
}

TEST(EncodingsPlan, AGroupNamesOtherMatchesAndIgnoresBrokenInstructions) {
  const TinyTarget tiny(R"(
    foreach i = [0, 1, 3, 4] in def Op#i : Byte<(outs), (ins)> { let Inst = i; }
    def Broken : Byte<(outs), (ins Reg)>;)");
  const PlannedGroup group = plan_of(tiny.target, {}, {{"group", "G=Op3,Op0"}}).groups.at(0);
  EXPECT_EQ(group.opcode_mask.hex(), "0xfc");
  EXPECT_EQ(group.pairs.at(0).telling_mask.hex(), "0x03");
  EXPECT_THAT(group.also_matches, ElementsAre("Op1"));
}

TEST(EncodingsJson, ReplacesBytesThatAreNotText) {
  const EncodingsPlan plan{.instructions = {{.name = "a\xff\x01\n\""}}};
  EXPECT_THAT(print_json(plan), HasSubstr("\"name\": \"a\uFFFD\\u0001\\n\\\"\","));
}

TEST(EncodingsProgram, TheActionWritesTheSameText) {
  const TempFolder folder;
  const std::string wren = wren_folder() + "/Wren.td";
  const RunResult command = folder.run(
      tablewright_program(), {"encodings", wren, "JAL", "B*", "--class=Load", "--format=rust"});
  const RunResult action = folder.run_tblgen({"-gen-instr-encodings", wren, "-I", wren_folder(),
                                              "-I", llvm_include_folder(), "-instructions=JAL,B*",
                                              "-class=Load", "-format=rust"});
  EXPECT_THAT(command.out, HasSubstr("LDW"));
  EXPECT_EQ(action.out, command.out) << action.err;
}

TEST(EncodingsProgram, CheckFindsAStaleFileAndNeverWritesIt) {
  const TempFolder folder;
  const auto run = [&](Words words) {
    words.insert(words.begin(), {"encodings", wren_folder() + "/Wren.td", "--format=json", "JAL"});
    return folder.run(tablewright_program(), words);
  };
  ASSERT_EQ(run({"-o", "kept"}).status, 0);
  std::string text = folder.read("kept");
  EXPECT_EQ(run({"--check", "kept"}).status, 0);
  EXPECT_EQ(run({"--check", "kept", "-o", "kept"}).status, 1);
  EXPECT_EQ(folder.read("kept"), text);

  folder.write("kept", text.replace(text.find("0x00000038"), 10, "0x00000039"));
  const RunResult stale = run({"--check", "kept"});
  EXPECT_EQ(stale.status, 1);
  EXPECT_THAT(stale.out, HasSubstr("\n-      \"opcode\": \"0x00000039\",\n"
                                   "+      \"opcode\": \"0x00000038\",\n "));
}

/// The constants that the guide in docs/encodings/README.md generates.
TEST(EncodingsPlan, GivesWhatJitLinkKeepsByHand) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  const std::string folder = llvm_checkout() + "/lib/Target/ARM";
  const Description arm("include \"ARM.td\"", {folder, llvm_checkout() + "/include"});
  const EncodingsPlan plan = plan_of(Target(arm.records()), {"MOV*i16", "t2MOV*i16"},
                                     {{"group", "Call=Bcc,BL,BLXi"},
                                      {"group", "ThumbCall=tBL,tBLXi"},
                                      {"group", "ThumbJump=t2B,tBL"}});
  Words rows;
  for (const PlannedInstruction& it : plan.instructions) {
    rows.push_back(fmt::format("{} {} {} {} {} {}{}", it.name, it.opcode.hex(),
                               it.opcode_mask.hex(), it.immediate_mask.hex(),
                               it.register_mask.hex(), it.predicate_mask.hex(),
                               it.has_halfwords ? " halves" : ""));
  }
  for (const PlannedGroup& it : plan.groups) {
    rows.push_back(fmt::format("{} {} {}", it.name, it.opcode.hex(), it.opcode_mask.hex()));
    for (const PlannedPair& pair : it.pairs) rows.back() += ' ' + pair.telling_mask.hex();
  }
  EXPECT_THAT(rows,
              ElementsAre("BL 0xeb000000 0xff000000 0x00ffffff 0x00000000 0x00000000",
                          "BLXi 0xfa000000 0xfe000000 0x01ffffff 0x00000000 0x00000000",
                          "Bcc 0x0a000000 0x0f000000 0x00ffffff 0x00000000 0xf0000000",
                          "MOVTi16 0x03400000 0x0ff00000 0x000f0fff 0x0000f000 0xf0000000",
                          "MOVi16 0x03000000 0x0ff00000 0x000f0fff 0x0000f000 0xf0000000",
                          "t2B 0xf0009000 0xf800d000 0x07ff2fff 0x00000000 0x00000000 halves",
                          "t2MOVTi16 0xf2c00000 0xfbf08000 0x040f70ff 0x00000f00 0x00000000 halves",
                          "t2MOVi16 0xf2400000 0xfbf08000 0x040f70ff 0x00000f00 0x00000000 halves",
                          "tBL 0xf000d000 0xf800d000 0x07ff2fff 0x00000000 0x00000000 halves",
                          "tBLXi 0xf000c000 0xf800d001 0x07ff2ffe 0x00000000 0x00000000 halves",
                          "Call 0x0a000000 0x0e000000 0x01000000 0x00000000 0x10000000",
                          "ThumbCall 0xf000c000 0xf800c000 0x00001000",
                          "ThumbJump 0xf0009000 0xf8009000 0x00004000"));
  const FieldRun h_bit{.at = 24, .from = 0, .width = 1};
  EXPECT_EQ(plan.instructions.at(1).fields.at(0).runs.back(), h_bit);
}

}  // namespace
}  // namespace tablewright::test
