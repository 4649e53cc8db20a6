// What each instruction needs of a subtarget. tests/emit/instr_info_test.cpp runs the result.
// ARGS: -gen-instr-info
// SHOW: enum SubtargetFeatureBits
// SHOW: FeatureBitset computeAvailableFeatures
// SHOW: FeatureBitset computeRequiredFeatures
include "inputs/base.td"

foreach name = ["Fast", "Small", "Vector"] in
  def name : SubtargetFeature<name, "Is" # name, "true", "">;

def HasVector : Predicate<"vector()">, AssemblerPredicate<(all_of Vector)>;
def HasRoom : Predicate<"room()">,
              AssemblerPredicate<(any_of (not Small), (all_of Fast, (not (any_of Vector, Small))))>;
def OnlyForSelection : Predicate<"optimising()">;

def Plain : Unary { let Predicates = [OnlyForSelection]; }
def Shuffle : Unary { let Predicates = [HasVector]; }
def Gather : Op<(outs Reg:$rd), (ins mem:$from, Reg:$ra)> {
  let Predicates = [HasVector, HasRoom];
  let Uses = [A1];
  let Defs = [A0];
  let mayLoad = true;
  let UseNamedOperandTable = true;
}

// EXPECTED
// out: enum SubtargetFeatureBits : uint8_t {
// out:   Feature_HasVectorBit = 1,
// out:   Feature_HasRoomBit = 0,
// out: };
// out: inline FeatureBitset computeAvailableFeatures(const FeatureBitset &FB) {
// out:   FeatureBitset Features;
// out:   if (FB[Tiny::Vector])
// out:     Features.set(Feature_HasVectorBit);
// out:   if (!FB[Tiny::Small] || (FB[Tiny::Fast] && !(FB[Tiny::Vector] || FB[Tiny::Small])))
// out:     Features.set(Feature_HasRoomBit);
// out:   return Features;
// out: }
// out: inline FeatureBitset computeRequiredFeatures(unsigned Opcode) {
// out:   enum : uint8_t {
// out:     CEFBS_None,
// out:     CEFBS_HasVector,
// out:     CEFBS_HasVector_HasRoom,
// out:   };
