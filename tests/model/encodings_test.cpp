#include "model/encodings/encodings.h"

#include <gmock/gmock.h>

#include "model/hardware_modes.h"
#include "model/instructions/instruction.h"
#include "support/tiny_target.h"

namespace tablewright::test {
namespace {

using testing::ElementsAre;

const Encoding& first_encoding(const Target& target) {
  const std::span<const InstructionEncodings> all = target.part<Encodings>().all();
  return all[0].encodings[0];
}

TEST(Encodings, HaveMasksAndRuns) {
  const TinyTarget tiny(R"(
    def Store : Op<(outs), (ins Reg:$rs, scaled:$imm)> {
      bits<8> imm;
      bits<2> rs;
      bits<16> Inst = {imm{7...3}, rs, ?, imm{2...0}, 0b10010};
    })");
  const Encoding& encoding = first_encoding(tiny.target);
  EXPECT_EQ(encoding.fixed_mask.hex(), "0x001f");
  EXPECT_EQ(encoding.fixed_bits.hex(), "0x0012");
  EXPECT_EQ(encoding.unset_mask.hex(), "0x0100");
  ASSERT_EQ(encoding.fields.size(), 2U);
  const EncodedField& imm = encoding.fields.front();
  EXPECT_EQ(imm.slot, 1U);
  EXPECT_EQ(imm.encoder, "encodeScaled");
  EXPECT_THAT(imm.runs, ElementsAre(FieldRun{5, 0, 3}, FieldRun{11, 3, 5}));
  EXPECT_EQ(encoding.mask_of(imm).hex(), "0xf8e0");
}

TEST(Encodings, ReadOneInstructionWhateverTheOthersAre) {
  const TinyTarget tiny(R"(
    def Bare : Op<(outs), (ins)>;
    def Halt : Byte<(outs), (ins)> { bits<2> unit; let Inst{1...0} = unit; })");
  InstructionReader instructions(tiny.description.records());
  const EncodingReader reader(tiny.target);
  EXPECT_FALSE(reader.has_encoding(instructions.read(tiny.description.record("Bare"))));

  const Instruction halt = instructions.read(tiny.description.record("Halt"));
  ASSERT_TRUE(reader.has_encoding(halt));
  const Encoding encoding = reader.read(halt).encodings.front();
  EXPECT_EQ(encoding.fields.front().slot, std::nullopt);
  EXPECT_EQ(failure_code([&] { require_operand(halt, encoding, encoding.fields.front()); }),
            "field-without-operand");
  EXPECT_EQ(failure_code([&] { tiny.target.part<Encodings>(); }), "no-encoding");
}

TEST(Encodings, TurnRoundWithoutChangingTheRecord) {
  const Description description(R"(
#define FROM_TOP
    include "tiny.td"
    def Flipped : Op<(outs), (ins Reg:$rs)> {
      bits<3> rs;
      bits<67> Inst;
      let Inst{0...1} = 0b10;
      let Inst{2...4} = rs;
    })",
                                {project_root() + "/tests/cases/inputs"});
  const Target target(description.records());
  const Encoding& encoding = first_encoding(target);
  EXPECT_EQ(encoding.fixed_mask.hex(), "0x60000000000000000");
  EXPECT_EQ(encoding.fixed_bits.hex(), "0x40000000000000000");
  EXPECT_EQ(encoding.unset_mask.hex(), "0x03fffffffffffffff");
  EXPECT_THAT(encoding.fields.front().runs, ElementsAre(FieldRun{62, 0, 3}));
  EXPECT_TRUE(description.record("Flipped").get_bits("Inst").is_one(0));
}

TEST(Encodings, DependOnTheMode) {
  const TinyTarget tiny(R"(
    def Short : InstructionEncoding { bits<8> Inst = 1; }
    def Long : InstructionEncoding { bits<16> Inst = 2; }
    def Choice : EncodingByHwMode<[Wide, DefaultMode], [Long, Short]>;
    def Moves : Op<(outs), (ins)> { let EncodingInfos = Choice; })");
  const auto& hardware = tiny.target.part<HardwareModes>();
  const std::span<const HardwareMode> modes = hardware.all();
  ASSERT_EQ(modes.size(), 3U);
  EXPECT_EQ(modes[1].name, "Narrow");
  EXPECT_EQ(hardware.choices(tiny.description.record("Choice")).front().mode, &modes[2]);

  const auto& encodings = tiny.target.part<Encodings>();
  EXPECT_THAT(encodings.modes(), ElementsAre(modes.data(), &modes[2]));
  EXPECT_EQ(encodings.max_width(), 16U);
  const InstructionEncodings& moves = encodings.all().front();
  EXPECT_EQ(moves.in_mode(modes[0])->fixed_bits.hex(), "0x01");
  EXPECT_EQ(moves.in_mode(modes[1]), nullptr);
  EXPECT_EQ(moves.in_mode(modes[2])->source->name(), "Long");
}

TEST(Encodings, ReadDags) {
  const TinyTarget tiny(R"(
    def Load : Dag<(ins mem:$from),
        (descend 0b10, (slice "$from.offset", 4, 7, (decoder "readHigh")), (operand "$from", 2))>;)");
  const Encoding& encoding = first_encoding(tiny.target);
  EXPECT_TRUE(encoding.is_variable_length);
  EXPECT_EQ(encoding.fixed_mask.hex(), "0xc0");
  EXPECT_EQ(encoding.fixed_bits.hex(), "0x80");
  EXPECT_THAT(encoding.fields,
              ElementsAre(EncodedField{"$from", 0, "encodeMem", "", {{0, 0, 2}}},
                          EncodedField{"$from.offset", 1, "", "readHigh", {{2, 4, 4}}}));
}

}  // namespace
}  // namespace tablewright::test
