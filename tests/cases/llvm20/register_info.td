// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// SHOW: RegClassID = 0
// SHOW: BankRegUnitRoots[][2] =
// SHOW: LowAltOrderSelect(const
// SHOW: { Low_and_Spare,
include "releases.td"

// EXPECTED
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
// out:   Quads_with_d1_in_Doubles_with_s0_in_SixthRegClassID = 15,
// out: };
// out: extern const MCPhysReg BankRegUnitRoots[][2] = {
// out:   { Bank::FLAGS, Bank::STATUS },
// out:   { Bank::L0 },
// out:   { Bank::H0 },
// out:   { Bank::L1 },
// out:   { Bank::H1 },
// out:   { Bank::L2 },
// out:   { Bank::H2 },
// out:   { Bank::S0 },
// out:   { Bank::S1 },
// out:   { Bank::S2 },
// out:   { Bank::S3 },
// out:   { Bank::S4 },
// out:   { Bank::S5 },
// out:   { Bank::S6 },
// out:   { Bank::S7 },
// out: };
// out:   { Low_and_Spare, Low_and_SpareBits, 0, 1, sizeof(Low_and_SpareBits), Bank::Low_and_SpareRegClassID, 32, 1, true, false },
// out:   { Sixth, SixthBits, 75, 1, sizeof(SixthBits), Bank::SixthRegClassID, 32, 1, true, false },
// out:   { Doubles, DoublesBits, 93, 4, sizeof(DoublesBits), Bank::DoublesRegClassID, 64, 1, true, false },
// out:   { Doubles_with_s0_in_Low, Doubles_with_s0_in_LowBits, 139, 2, sizeof(Doubles_with_s0_in_LowBits), Bank::Doubles_with_s0_in_LowRegClassID, 64, 1, true, false },
// out:   { Longs, LongsBits, 116, 2, sizeof(LongsBits), Bank::LongsRegClassID, 64, 1, true, false },
// out:   { Doubles_with_s0_in_Sixth, Doubles_with_s0_in_SixthBits, 56, 1, sizeof(Doubles_with_s0_in_SixthBits), Bank::Doubles_with_s0_in_SixthRegClassID, 64, 1, true, false },
// out:   { Doubles_with_s0_in_Spare, Doubles_with_s0_in_SpareBits, 14, 1, sizeof(Doubles_with_s0_in_SpareBits), Bank::Doubles_with_s0_in_SpareRegClassID, 64, 1, true, false },
// out:   { Doubles_with_s1_in_Low, Doubles_with_s1_in_LowBits, 162, 1, sizeof(Doubles_with_s1_in_LowBits), Bank::Doubles_with_s1_in_LowRegClassID, 64, 1, true, false },
// out:   { Quads, QuadsBits, 81, 2, sizeof(QuadsBits), Bank::QuadsRegClassID, 128, 1, true, false },
// out:   { Quads_with_d0_in_Doubles_with_s0_in_Low, Quads_with_d0_in_Doubles_with_s0_in_LowBits, 122, 1, sizeof(Quads_with_d0_in_Doubles_with_s0_in_LowBits), Bank::Quads_with_d0_in_Doubles_with_s0_in_LowRegClassID, 128, 1, true, false },
// out:   { Quads_with_d1_in_Doubles_with_s0_in_Sixth, Quads_with_d1_in_Doubles_with_s0_in_SixthBits, 39, 1, sizeof(Quads_with_d1_in_Doubles_with_s0_in_SixthBits), Bank::Quads_with_d1_in_Doubles_with_s0_in_SixthRegClassID, 128, 1, true, false },
// out: };
// out: static inline unsigned LowAltOrderSelect(const MachineFunction &MF) { return 1; }
