// A pattern whose types depend on the hardware mode gives a rule for each mode.
// ARGS: -gen-global-isel
// EXPECT: reference
include "inputs/selector.td"

def Is64 : Predicate<"Subtarget->is64()">;
def Wide : HwMode<[Is64]>;
def Native : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def Whole : RegisterClass<"Finch", [Native], 32, (add SP)> {
  let RegInfos = RegInfoByHwMode<[DefaultMode, Wide], [RegInfo<32, 32, 32>, RegInfo<64, 64, 64>]>;
}
def Address : RegClassByHwMode<[DefaultMode, Wide], [Word, Long]>;

def NEG : Op<(outs Whole:$rd), (ins Whole:$a), [(set Whole:$rd, (ineg Whole:$a))]>;
def ALIGN : Op<(outs Address:$rd), (ins Address:$a), [(set Address:$rd, (abs Address:$a))]>;

// EXPECTED
