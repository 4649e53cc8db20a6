// A feature's row holds the distance to its strings in 16 bits.
// ARGS: -gen-subtarget
// DIFFERS: the reference writes code that does not compile.
include "../subtarget/inputs/cores.td"

def Wordy : SubtargetFeature<"a", "HasA", "true", !interleave(!listsplat("sixteen letters.", 4096), "")>;
def Beyond : SubtargetFeature<"b", "HasB", "true", "">;

// EXPECTED
// err: fail_subtarget_text.td:7:5: error: the distance to the text of 'Beyond' is 65596, but LLVM's table of features or processors holds only 0 to 65535 [table-overflow]
// err: def Beyond : SubtargetFeature<"b", "HasB", "true", "">;
// err:     ^
