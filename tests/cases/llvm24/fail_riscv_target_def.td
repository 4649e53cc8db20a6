// ARGS: -gen-riscv-target-def -I $ROOT/tests/cases/architectures
// DIFFERS: the reference does not check.
include "inputs/riscv.td"

def Plain : SubtargetFeature<"plain">;
def CORE : RISCVTuneProcessorModel<"core"> {
  list<SubtargetFeature> ConfigurableTuneFeatures = [Plain];
}

// EXPECTED
// err: fail_riscv_target_def.td:6:5: error: 'CORE' has 'Plain' in 'ConfigurableTuneFeatures', but that is no RISCVTuneFeature [not-a-tune-feature]
// err: def CORE : RISCVTuneProcessorModel<"core"> {
// err:     ^
