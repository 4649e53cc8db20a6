// ARGS: -gen-asm-matcher
// DIFFERS: the reference sets bits past the end of a `FeatureBitset`.
include "inputs/base.td"

def Tiny : Parsed;
foreach i = 1...384 in
  def Is#i : Predicate<"true">, AssemblerPredicate<(all_of FeatureFast)>;

// EXPECTED
// err: fail_too_many_predicates.td:7:7: error: the number among the assembler predicates of 'Is384' is 384, but LLVM's FeatureBitset holds only 0 to 383 [matcher-too-large]
// err:   def Is#i : Predicate<"true">, AssemblerPredicate<(all_of FeatureFast)>;
// err:       ^
