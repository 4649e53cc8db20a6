// ARGS: -gen-compress-inst-emitter
include "../inputs/printed.td"

def Hop : Op<(outs), (ins target:$to), "hop $to", 2>;
def Leap : Op<(outs), (ins target:$to), "leap $to">;
def : CompressPat<(Leap target:$to), (Hop target:$to)>;

// EXPECTED
// err: Included from fail_untestable.td:2:
// err: ../inputs/printed.td:23:5: error: 'target' needs 'MCOperandPredicate', to say which values a compression pattern may give it [compress-untestable-operand]
// err: def target : Operand<i32> { let OperandType = "OPERAND_PCREL"; let PrintMethod = "printTarget"; }
// err:     ^
// err: fail_untestable.td:6:1: note: this pattern uses it
// err: def : CompressPat<(Leap target:$to), (Hop target:$to)>;
// err: ^
