// Only A lacks both a description and an excuse.
// ARGS: -gen-subtarget
include "inputs/cores.td"

def Rare : Predicate<"false">;
def Whole : SchedMachineModel { let UnsupportedFeatures = [Rare]; }
def : ProcessorModel<"whole", Whole, []>;
def A : Plain;
def B : Op<[]>;
def C : Plain { let Predicates = [Rare]; }
def D : Plain { let hasNoSchedulingInfo = true; }
let SchedModel = Whole in def : InstRW<[], (instrs COPY)>;

// EXPECTED
// err: fail_incomplete.td:8:5: error: 'Whole' claims to be complete, but says nothing of 'A' [incomplete-model]
// err: def A : Plain;
// err:     ^
// err: fail_incomplete.td:6:5: note: give the instruction 'Sched<[...]>', an 'InstRW' or 'hasNoSchedulingInfo', or list one of its predicates in the model's 'UnsupportedFeatures', or clear 'CompleteModel'
// err: def Whole : SchedMachineModel { let UnsupportedFeatures = [Rare]; }
// err:     ^
