// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// SHOW: #ifdef GET_REGINFO_
// SHOW: RegClassID = 0
// SHOW: { Low_and_Spare,
// SHOW: ::getRegUnitWeight(
include "releases.td"

// EXPECTED
// out: #ifdef GET_REGINFO_ENUM
// out: #undef GET_REGINFO_ENUM
// out:   HalvesRegClassID = 0,
// out:   SinglesRegClassID = 1,
// out:   LowRegClassID = 2,
// out:   WordsRegClassID = 3,
// out:   SpareRegClassID = 4,
// out:   Low_and_SpareRegClassID = 5,
// out:   SixthRegClassID = 6,
// out:   DoublesRegClassID = 7,
// out:   Doubles_with_s0_in_LowRegClassID = 8,
// out:   LongsRegClassID = 9,
// out:   Doubles_with_s0_in_SixthRegClassID = 10,
// out:   Doubles_with_s0_in_SpareRegClassID = 11,
// out:   Doubles_with_s1_in_LowRegClassID = 12,
// out:   QuadsRegClassID = 13,
// out:   Quads_with_d0_in_Doubles_with_s0_in_LowRegClassID = 14,
// out:   Quads_with_d1_then_s0_in_SixthRegClassID = 15,
// out: };
// out: #ifdef GET_REGINFO_MC_DESC
// out: #undef GET_REGINFO_MC_DESC
// out:   { Low_and_Spare, Low_and_SpareBits, 0, 1, sizeof(Low_and_SpareBits), Bank::Low_and_SpareRegClassID, 32, -1, true, false },
// out:   { Sixth, SixthBits, 58, 1, sizeof(SixthBits), Bank::SixthRegClassID, 32, 1, true, false },
// out:   { Doubles, DoublesBits, 107, 4, sizeof(DoublesBits), Bank::DoublesRegClassID, 64, 1, true, false },
// out:   { Doubles_with_s0_in_Low, Doubles_with_s0_in_LowBits, 153, 2, sizeof(Doubles_with_s0_in_LowBits), Bank::Doubles_with_s0_in_LowRegClassID, 64, 1, true, false },
// out:   { Longs, LongsBits, 130, 2, sizeof(LongsBits), Bank::LongsRegClassID, 64, 1, true, false },
// out:   { Doubles_with_s0_in_Sixth, Doubles_with_s0_in_SixthBits, 39, 1, sizeof(Doubles_with_s0_in_SixthBits), Bank::Doubles_with_s0_in_SixthRegClassID, 64, 1, true, false },
// out:   { Doubles_with_s0_in_Spare, Doubles_with_s0_in_SpareBits, 14, 1, sizeof(Doubles_with_s0_in_SpareBits), Bank::Doubles_with_s0_in_SpareRegClassID, 64, 1, true, false },
// out:   { Doubles_with_s1_in_Low, Doubles_with_s1_in_LowBits, 176, 1, sizeof(Doubles_with_s1_in_LowBits), Bank::Doubles_with_s1_in_LowRegClassID, 64, 1, true, false },
// out:   { Quads, QuadsBits, 95, 2, sizeof(QuadsBits), Bank::QuadsRegClassID, 128, 1, true, false },
// out:   { Quads_with_d0_in_Doubles_with_s0_in_Low, Quads_with_d0_in_Doubles_with_s0_in_LowBits, 136, 1, sizeof(Quads_with_d0_in_Doubles_with_s0_in_LowBits), Bank::Quads_with_d0_in_Doubles_with_s0_in_LowRegClassID, 128, 1, true, false },
// out:   { Quads_with_d1_then_s0_in_Sixth, Quads_with_d1_then_s0_in_SixthBits, 64, 1, sizeof(Quads_with_d1_then_s0_in_SixthBits), Bank::Quads_with_d1_then_s0_in_SixthRegClassID, 128, 1, true, false },
// out: };
// out: #ifdef GET_REGINFO_HEADER
// out: #undef GET_REGINFO_HEADER
// out: #ifdef GET_REGINFO_TARGET_DESC
// out: #undef GET_REGINFO_TARGET_DESC
// out: unsigned BankGenRegisterInfo::getRegUnitWeight(unsigned RegUnit) const {
// out:   assert(RegUnit < 17 && "no such register unit");
// out:   return 1;
// out: }
