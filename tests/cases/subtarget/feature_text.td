// A description stays text.
// ARGS: -gen-subtarget
// SHOW: ToyFeatureKV[] =
// DIFFERS: the reference copies the text into a literal unescaped.
include "inputs/cores.td"

def Odd : SubtargetFeature<"odd", "IsOdd", "true", "Says \"hi\" to C:\\">;

// EXPECTED
// out: extern const llvm::SubtargetFeatureKV ToyFeatureKV[] = {
// out:   {"odd", "Says \"hi\" to C:\\", Toy::Odd, {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}},
// out: };
