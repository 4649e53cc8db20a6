#include <gmock/gmock.h>

#include "explore/words/reading.h"
#include "model/instructions/instruction.h"
#include "support/places.h"
#include "support/word_samples.h"

namespace tablewright::test {
namespace {

std::vector<std::string> values_of(const Reading& reading) {
  std::vector<std::string> values;
  for (const FieldReading& it : reading.fields) {
    values.push_back(fmt::format("{}={}", it.field.name, it.value.hex()));
  }
  return values;
}

void expect_decode_inverts_encode(const LoadedTarget& loaded, std::size_t count, int rounds,
                                  Endian other = Endian::kLittle) {
  Sampler sampler(loaded.target);
  const std::vector<const DecoderEntry*> entries = sampler.choose(loaded.entries(), count);
  ASSERT_FALSE(entries.empty());
  for (int round = 0; round < rounds; ++round) {
    const Endian endian = round % 2 == 0 ? Endian::kBig : other;
    for (const DecoderEntry* entry : entries) {
      const Reading made = sampler.encode_any(*entry, endian);
      const std::vector<std::string> bytes{bytes_text(made)};
      const std::vector<Reading> found = first_readings(loaded.target, bytes, endian);
      const auto same = std::ranges::find(found, made.encoding, &Reading::encoding);
      ASSERT_NE(same, found.end()) << entry->name() << " " << bytes.front();
      EXPECT_EQ(values_of(*same), values_of(made)) << entry->name();
      EXPECT_FALSE(same->soft_failed.any() || !same->is_valid) << entry->name();
    }
  }
}

TEST(Words, DecodeInvertsEncodeForWren) {
  expect_decode_inverts_encode({"Wren.td", {project_root() + "/examples/wren"}}, SIZE_MAX, 20);
}

TEST(Words, DecodeInvertsEncodeForOddEncodings) {
  expect_decode_inverts_encode({"odd_words.td", {project_root() + "/tests/cases/inputs"}}, SIZE_MAX,
                               50);
}

class CheckoutWords : public testing::Test {
 protected:
  void SetUp() override {
    if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  }
};

std::string word_of(const LoadedTarget& loaded, std::string_view name,
                    const std::vector<std::string>& assignments) {
  return encode_raw(loaded.target, name, assignments).word.hex();
}

TEST_F(CheckoutWords, DecodeInvertsEncode) {
  for (const char* path : {"AArch64/AArch64.td", "ARM/ARM.td", "BPF/BPF.td", "Mips/Mips.td",
                           "PowerPC/PPC.td", "RISCV/RISCV.td"}) {
    SCOPED_TRACE(path);
    expect_decode_inverts_encode(LoadedTarget::from_checkout(path), 60, 2);
  }
  for (const char* path : {"M68k/M68k.td", "SystemZ/SystemZ.td"}) {
    SCOPED_TRACE(path);
    expect_decode_inverts_encode(LoadedTarget::from_checkout(path), 60, 2, Endian::kBig);
  }
}

TEST_F(CheckoutWords, GroupingTellsArmFromThumb) {
  const LoadedTarget arm = LoadedTarget::from_checkout("ARM/ARM.td");
  const auto names = [&](const std::vector<std::string>& groups) {
    std::vector<std::string_view> found;
    for (const Reading& it : first_readings(arm.target, groups)) {
      found.push_back(it.instruction->name);
    }
    return found;
  };
  EXPECT_EQ(names({"e3400000"}).at(0), "MOVTi16");
  EXPECT_THAT(names({"f240", "0000"}), testing::Contains("t2MOVi16"));
  EXPECT_THAT(names({"f240", "0000"}), testing::Each(testing::StartsWith("t2")));
  EXPECT_THAT(names({"40 f2 00 00"}), testing::IsSupersetOf({"t2MOVi16", "ANDrsi"}));
}

TEST_F(CheckoutWords, AreInHalfwordsWhateverTheirNamespace) {
  const auto layout_of = [](const LoadedTarget& loaded, std::string_view name) {
    return ByteOrders(loaded.target, {}).of(loaded.description.record(name), 4).layout.text();
  };
  const LoadedTarget mips = LoadedTarget::from_checkout("Mips/Mips.td");
  EXPECT_EQ(layout_of(mips, "FDIV_S_MM"), "31-16 15-0");
  EXPECT_EQ(layout_of(mips, "BteqzX16"), "31-16 15-0");
  EXPECT_EQ(layout_of(mips, "FDIV_S"), "31-0");
  const LoadedTarget arm = LoadedTarget::from_checkout("ARM/ARM.td");
  EXPECT_EQ(layout_of(arm, "VLDR_FPSCR_post"), "31-16 15-0");
  EXPECT_EQ(layout_of(arm, "VLDRS"), "31-0");
}

// The words are those that llvm-mc makes of the same instructions.
TEST_F(CheckoutWords, RenumberVectorRegisters) {
  const LoadedTarget arm = LoadedTarget::from_checkout("ARM/ARM.td");
  EXPECT_EQ(word_of(arm, "VADDv4i32", {"Vd=q1", "Vn=q2", "Vm=q9"}), "0xf2242862");
  EXPECT_EQ(word_of(arm, "MVE_VADDi32", {"Qd=q1", "Qn=q2", "Qm=q3"}), "0xef242846");
  const LoadedTarget power = LoadedTarget::from_checkout("PowerPC/PPC.td");
  EXPECT_EQ(word_of(power, "XXLOR", {"XT=v2", "XA=vs2", "XB=vs3"}), "0xf0421c91");
}

}  // namespace
}  // namespace tablewright::test
