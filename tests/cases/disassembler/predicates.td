// ARGS: -gen-disassembler
// SHOW: bool checkDecoderPredicate
// Conditions that differ only in how they are spread over predicates share a number.
include "inputs/words.td"

foreach name = ["X", "Y", "Z"] in
  def name : SubtargetFeature<!tolower(name), "Has" # name, "true", "">;
class Needs<dag condition> : Predicate<"">, AssemblerPredicate<condition>;
class When<bits<8> pattern, list<Predicate> predicates> : Fixed<pattern> {
  let Predicates = predicates;
}

def A : When<0, [Needs<(all_of X, Y)>]>;
def B : When<1, [Needs<(all_of X)>, Predicate<"optForSize()">, Needs<(any_of Y)>]>;
def C : When<2, [Needs<(any_of X, (not (all_of Y, Z)))>, Needs<(all_of (not Z))>]>;
def D : When<3, [Needs<(all_of (any_of Y, Z))>]>;
def E : When<4, [Predicate<"optForSize()">]>;

// EXPECTED
// out: static bool checkDecoderPredicate(unsigned Idx, const FeatureBitset &FB) {
// out:   switch (Idx) {
// out:     default: llvm_unreachable("no predicate has this number");
// out:     case 0: return FB[Tiny::X] && FB[Tiny::Y];
// out:     case 1: return (FB[Tiny::X] || !(FB[Tiny::Y] && FB[Tiny::Z])) && !FB[Tiny::Z];
// out:     case 2: return FB[Tiny::Y] || FB[Tiny::Z];
// out:   }
// out: }
