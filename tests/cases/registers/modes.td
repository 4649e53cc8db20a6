// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// SHOW: VTLists[] =
// SHOW: SubRegIdxRangeTable[] =
// SHOW: RegClassInfos[] =
include "bank.td"

def Large : HwMode<[]>;
def Medium : HwMode<[]>;
def Word : ValueTypeByHwMode<[DefaultMode, Large], [i32, i64]>;
def Float : ValueTypeByHwMode<[Medium], [f32]>;
def Pointer : PtrValueType<i16, 1>;

def even : Index<32> { let SubRegRanges = SubRegRangeByHwMode<[Large], [SubRegRange<64>]>; }
def odd : Index<32, 32> { let SubRegRanges = SubRegRangeByHwMode<[Large], [SubRegRange<64, 64>]>; }
def R0 : Reg { let CostPerUse = [1, 2]; }
def R1 : Reg;
def Pairs : RegisterTuples<[even, odd], [(add R0), (add R1)]>;

def Words : RegisterClass<"Bank", [Word, Float, Pointer], 32, (add R0, R1)> {
  let RegInfos = RegInfoByHwMode<[DefaultMode, Large], [RegInfo<32, 32, 32>, RegInfo<64, 64, 64>]>;
}
def WordPairs : Class<i64, (add Pairs)>;

// EXPECTED
// out: static const MVT::SimpleValueType VTLists[] = {
// out:   /* 0 */ MVT::i32, MVT::i16, MVT::Other,
// out:   /* 3 */ MVT::i64, MVT::i16, MVT::Other,
// out:   /* 6 */ MVT::i32, MVT::f32, MVT::i16, MVT::Other,
// out:   /* 10 */ MVT::i64, MVT::Other,
// out: };
// out: static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {
// out:   { 65535, 65535 }, // in DefaultMode:
// out:   { 0, 32 }, // even
// out:   { 32, 32 }, // odd
// out:   { 65535, 65535 }, // in Large:
// out:   { 0, 64 }, // even
// out:   { 64, 64 }, // odd
// out:   { 65535, 65535 }, // in Medium:
// out:   { 0, 32 }, // even
// out:   { 32, 32 }, // odd
// out: };
// out: static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
// out:   // In DefaultMode:
// out:   { 32, 32, 32, 0 }, // Words
// out:   { 64, 64, 32, 10 }, // WordPairs
// out:   // In Large:
// out:   { 64, 64, 64, 3 }, // Words
// out:   { 64, 64, 32, 10 }, // WordPairs
// out:   // In Medium:
// out:   { 32, 32, 32, 6 }, // Words
// out:   { 64, 64, 32, 10 }, // WordPairs
// out: };
