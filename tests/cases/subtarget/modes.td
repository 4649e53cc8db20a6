// Modes are tested by code in the compiler and by features in the assembler.
// ARGS: -gen-subtarget
// SHOW: getHwModeSet() const {
// SHOW: ToyGenSubtargetInfo::getHwMode(
// SHOW: enum class
include "inputs/cores.td"

def Long : SubtargetFeature<"long", "IsLong", "true", "">;
def Vector : SubtargetFeature<"vector", "HasVector", "true", "">;
def IsLong : Predicate<"Subtarget->isLong()">, AssemblerPredicate<(all_of Long)>;
def IsAny : Predicate<"a() || b()">, AssemblerPredicate<(any_of Vector, (not Long))>;
def InCompiler : Predicate<"Subtarget->isFast()">;
def Fast : HwMode<[InCompiler]>;
def Wide : HwMode<[IsLong, IsAny]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def Sizes : RegInfoByHwMode<[Fast, Wide], [RegInfo<32, 32, 32>, RegInfo<64, 64, 64>]>;

// EXPECTED
// out: unsigned ToyGenMCSubtargetInfo::getHwModeSet() const {
// out:   [[maybe_unused]] const FeatureBitset &FB = getFeatureBits();
// out:   unsigned Modes = 0;
// out:   if (false) Modes |= (1 << 0); // Fast
// out:   if (FB[Toy::Long] && (FB[Toy::Vector] || !FB[Toy::Long])) Modes |= (1 << 1); // Wide
// out:   return Modes;
// out: }
// out:   enum class ToyHwModeBits : unsigned {
// out:     DefaultMode = 0,
// out:     Fast = (1 << 0),
// out:     Wide = (1 << 1),
// out:     LLVM_MARK_AS_BITMASK_ENUM(Wide),
// out:   };
// out:   unsigned getHwModeSet() const override;
// out:   unsigned getHwMode(enum HwModeType type = HwMode_Default) const override;
// out: };
// out: unsigned ToyGenSubtargetInfo::getHwModeSet() const {
// out:   [[maybe_unused]] const auto *Subtarget = static_cast<const ToySubtarget *>(this);
// out:   unsigned Modes = 0;
// out:   if ((Subtarget->isFast())) Modes |= (1 << 0); // Fast
// out:   if ((Subtarget->isLong()) && (a() || b())) Modes |= (1 << 1); // Wide
// out:   return Modes;
// out: }
// out: unsigned ToyGenSubtargetInfo::getHwMode(enum HwModeType type) const {
// out:   unsigned Modes = getHwModeSet();
// out:   if (!Modes) return Modes;
// out:   switch (type) {
// out:   case HwMode_Default:
// out:     return llvm::countr_zero(Modes) + 1;
// out:   case HwMode_ValueType:
// out:     Modes &= 2;
// out:     if (!Modes) return Modes;
// out:     if (!llvm::has_single_bit<unsigned>(Modes))
// out:       llvm_unreachable("the features turn on several modes that select a ValueType");
// out:     return llvm::countr_zero(Modes) + 1;
// out:   case HwMode_RegInfo:
// out:     Modes &= 3;
// out:     if (!Modes) return Modes;
// out:     if (!llvm::has_single_bit<unsigned>(Modes))
// out:       llvm_unreachable("the features turn on several modes that select a RegInfo");
// out:     return llvm::countr_zero(Modes) + 1;
// out:   case HwMode_EncodingInfo:
// out:     Modes &= 0;
// out:     if (!Modes) return Modes;
// out:     if (!llvm::has_single_bit<unsigned>(Modes))
// out:       llvm_unreachable("the features turn on several modes that select a EncodingInfo");
// out:     return llvm::countr_zero(Modes) + 1;
// out:   }
// out:   llvm_unreachable("no such kind of hardware mode");
// out:   return 0;
// out: }
