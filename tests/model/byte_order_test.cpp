#include "model/encodings/byte_order.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "model/encodings/bit_diagram.h"
#include "model/encodings/encoding.h"

namespace tablewright {
namespace {

using testing::ElementsAre;

TEST(ByteOrder, StoresWordsAndParcels) {
  const WideWord word(32, 0x11223344);
  const auto bytes_in = [&](ByteOrder order) {
    EXPECT_EQ(order.from_bytes(order.to_bytes(word)), word);
    return order.to_bytes(word);
  };
  EXPECT_THAT(bytes_in({Endian::kLittle}), ElementsAre(0x44, 0x33, 0x22, 0x11));
  EXPECT_THAT(bytes_in({Endian::kBig}), ElementsAre(0x11, 0x22, 0x33, 0x44));
  EXPECT_THAT(bytes_in({Endian::kLittle, 2, true}), ElementsAre(0x22, 0x11, 0x44, 0x33));
  EXPECT_THAT(bytes_in({Endian::kBig, 2, false}), ElementsAre(0x33, 0x44, 0x11, 0x22));
}

TEST(BitDiagram, BreaksAFieldAtTheEndOfARow) {
  Encoding encoding{.fixed_mask = WideWord(40, 0xF00000000F),
                    .fixed_bits = WideWord(40, 0xA000000001),
                    .unset_mask = WideWord(40, 0x30)};
  encoding.fields = {{.name = "imm", .runs = {{10, 0, 26}}}, {.name = "rd", .runs = {{7, 0, 3}}}};
  EXPECT_THAT(bit_diagram(encoding, 40), ElementsAre("39-36 35-32",              //
                                                     "1010  imm{25-22}",         //
                                                     "31-10     9-7 6 5-4 3-0",  //
                                                     "imm{21-0} rd  x ??  0001"));
}

}  // namespace
}  // namespace tablewright
