// DIFFERS: the reference lists "zest" before "apex", where LLVM's binary search misses it.
// ARGS: -gen-riscv-target-def -I $ROOT/tests/cases/architectures
// SHOW: turn a feature on and off
// SHOW: a word that it takes
include "inputs/riscv.td"

class RISCVTuneFeature<string name, list<SubtargetFeature> implies = []>
    : SubtargetFeature<name, implies = implies> {
  string PositiveDirectiveName = name;
  string NegativeDirectiveName = "no-" # name;
}
def Fuse : RISCVTuneFeature<"fuse">;
def FuseAll : RISCVTuneFeature<"fuse-all", [Fuse]>;

class Tunable<string name, list<RISCVTuneFeature> taken> : RISCVTuneProcessorModel<name> {
  list<RISCVTuneFeature> ConfigurableTuneFeatures = taken;
}
def FIRST : Tunable<"zest", [Fuse]>;
def SECOND : Tunable<"apex", [FuseAll, Fuse]>;

// EXPECTED
// out: // The words that turn a feature on and off, and its name.
// out: static constexpr RISCVTuneFeature TuneFeatures[] = {
// out:   {1, 6, 1}, {14, 23, 14},
// out: };
// out: static constexpr RISCVImpliedTuneFeature ImpliedTuneFeatures[] = {
// out:   {14, 1},
// out: };
// out: // A processor, and a word that it takes.
// out: static constexpr RISCVConfigurableTuneFeatures ConfigurableTuneFeatures[] = {
// out:   {{"apex"}, 14}, {{"apex"}, 23},
// out:   {{"apex"}, 1}, {{"apex"}, 6},
// out:   {{"zest"}, 1}, {{"zest"}, 6},
// out: };
