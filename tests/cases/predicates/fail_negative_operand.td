// ARGS: -gen-macro-fusion-pred
// DIFFERS: the reference writes getOperand(-1).
include "../inputs/predicated.td"

def Pair : Second<"pair", CheckIsRegOperand<-1>>;

// EXPECTED
// err: fail_negative_operand.td:5:27: error: 'OpIndex' is -1, and no instruction has such an operand [bad-operand-index]
// err: def Pair : Second<"pair", CheckIsRegOperand<-1>>;
// err:                           ^
