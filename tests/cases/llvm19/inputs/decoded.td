// Each kind of test, both where something is left to try and where nothing is.
include "../llvm19/inputs/coded.td"

foreach name = ["X", "Y"] in
  def name : SubtargetFeature<!tolower(name), "Has" # name, "true", "">;
def Either : Predicate<"">, AssemblerPredicate<(any_of X, (not Y))>;
def Small : Predicate<"optForSize()">;
def picky : Operand<i32> { let DecoderMethod = "decodePicky"; let hasCompleteDecoder = false; }

class Picky<bits<8> pattern> : Byte<pattern, (ins picky:$k)> {
  bits<2> k;
  let Inst{2} = k{1};
  let Inst{0} = k{0};
}
def General : Picky<{0, 0, ?, ?, ?, ?, ?, ?}> { let Predicates = [Either]; }
def Special : Picky<{0, 0, 1, 1, ?, ?, ?, ?}> { let Predicates = [Either, Small]; }
// SoftFail is wider than Inst.
def Last : Byte<{1, 1, ?, 1, ?, ?, 1, 0}> { bits<32> SoftFail = 3; }
