// A negated feature is enclosed.
// ARGS: -gen-disassembler
// SHOW: bool checkDecoderPredicate
include "../inputs/tiny.td"

def X : SubtargetFeature<"x", "HasX", "true", "">;
def NoX : Predicate<"">, AssemblerPredicate<(all_of (not X))>;
def A : Byte<(outs), (ins)>, Requires<[NoX]> { let Size = 1; }

// EXPECTED
// out: static bool checkDecoderPredicate(unsigned Idx, const FeatureBitset &FB) {
// out:   switch (Idx) {
// out:     default: llvm_unreachable("no predicate has this number");
// out:     case 0: return !(FB[Tiny::X]);
// out:   }
// out: }
