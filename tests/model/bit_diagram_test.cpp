#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "model/encodings/encoding.h"

namespace tablewright {
namespace {

using testing::ElementsAre;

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
