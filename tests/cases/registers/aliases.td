// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// SHOW: BankLaneMaskLists[] =
// SHOW: BankRegUnitRoots[][2] =
// A pair of aliases shares a unit. Q0 contains MID but lacks that unit.
// DIFFERS: the reference gives that unit a place in Q0's list of lanes, and so shifts the others.
include "nested.td"

def SHADOW : Reg;
def MID : Whole<[s0, s1], [S1, S2]> { let Aliases = [SHADOW]; }

// EXPECTED
// out: extern const LaneBitmask BankLaneMaskLists[] = {
// out:   /* 0 */ LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000001),
// out:   /* 2 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000002),
// out:   /* 4 */ LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000008),
// out:   /* 8 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000008),
// out:   /* 12 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000002), LaneBitmask(0xFFFFFFFFFFFFFFFF),
// out:   /* 15 */ LaneBitmask(0xFFFFFFFFFFFFFFFF), LaneBitmask(0xFFFFFFFFFFFFFFFF),
// out: };
// out: extern const MCPhysReg BankRegUnitRoots[][2] = {
// out:   { Bank::S1 },
// out:   { Bank::S2 },
// out:   { Bank::MID, Bank::SHADOW },
// out:   { Bank::SHADOW },
// out:   { Bank::S0 },
// out:   { Bank::S3 },
// out:   { Bank::S4 },
// out:   { Bank::S5 },
// out:   { Bank::S6 },
// out:   { Bank::S7 },
// out: };
