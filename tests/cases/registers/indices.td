// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// SHOW: SubRegIdxRangeTable[]
// SHOW: SubRegIndexLaneMaskTable[]
// s2 is written as a composition, the last single of a quad gets an invented one, and the pair that
// lies across two doubles gets a concatenation.
include "nested.td"

def s2 : ComposedSubRegIndex<d1, s0> { let Namespace = "Bank"; }
def Odd : RegisterTuples<[s0, s1], [(add S1, S3, S5), (add S2, S4, S6)]>;
def OddDoubles : Class<f64, (add Odd)>;

// EXPECTED
// out: static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {
// out:   { 65535, 65535 }, // in DefaultMode:
// out:   { 0, 64 }, // d0
// out:   { 64, 64 }, // d1
// out:   { 0, 32 }, // s0
// out:   { 32, 32 }, // s1
// out:   { 64, 32 }, // s2
// out:   { 96, 32 }, // d1_then_s1
// out:   { 32, 64 }, // s1_s2
// out: };
// out: static const LaneBitmask SubRegIndexLaneMaskTable[] = {
// out:   LaneBitmask::getAll(),
// out:   LaneBitmask(0x0000000000000003), // d0
// out:   LaneBitmask(0x000000000000000C), // d1
// out:   LaneBitmask(0x0000000000000001), // s0
// out:   LaneBitmask(0x0000000000000002), // s1
// out:   LaneBitmask(0x0000000000000004), // s2
// out:   LaneBitmask(0x0000000000000008), // d1_then_s1
// out:   LaneBitmask(0x0000000000000006), // s1_s2
// out: };
