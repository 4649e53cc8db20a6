// A generic instruction has at most one version of the target's.
// ARGS: -gen-instr-info
include "inputs/base.td"

def Nop : Op<(outs), (ins)>;
def Copy1 : TargetSpecializedStandardPseudoInstruction<COPY>;
def Copy2 : TargetSpecializedStandardPseudoInstruction<COPY>;

// EXPECTED
// err: fail_two_versions.td:7:5: error: the target has two versions of 'COPY' [repeated-specialisation]
// err: def Copy2 : TargetSpecializedStandardPseudoInstruction<COPY>;
// err:     ^
// err: fail_two_versions.td:6:5: note: this is the other
// err: def Copy1 : TargetSpecializedStandardPseudoInstruction<COPY>;
// err:     ^
