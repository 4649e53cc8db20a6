// ARGS: -gen-subtarget
// EXPECT: reference
// Only before LLVM 22 does a field of this name turn a mode on.
include "llvm/Target/Target.td"
def Wide : SubtargetFeature<"wide", "IsWide", "true", "Wide registers">;
def IsWide : Predicate<"Subtarget->isWide()">, AssemblerPredicate<(all_of Wide)>;
def WideMode : HwMode<[IsWide]> { list<SubtargetFeature> Features = [Wide]; }
def Info : InstrInfo;
def Toy : Target { let InstructionSet = Info; }

// EXPECTED
