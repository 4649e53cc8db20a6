// A cost of a model that no processor has.
// ARGS: -gen-subtarget
// DIFFERS: the reference reads past the end of its table of models.
include "inputs/cores.td"

def Spare : SchedMachineModel;
let SchedModel = Spare in def W : Takes<1>;

// EXPECTED
// err: fail_unused_model.td:7:31: error: 'W' belongs to 'Spare', which no processor has as its model [unused-model]
// err: let SchedModel = Spare in def W : Takes<1>;
// err:                               ^
// err: fail_unused_model.td:6:5: note: name it in a 'ProcessorModel'
// err: def Spare : SchedMachineModel;
// err:     ^
