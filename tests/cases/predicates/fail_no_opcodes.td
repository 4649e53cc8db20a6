// ARGS: -gen-subtarget
include "../inputs/predicated.td"

def Nothing : DepBreakingClass<[], TruePred>;

// EXPECTED
// err: fail_no_opcodes.td:4:5: error: this class of instructions lists no opcode [no-opcodes]
// err: def Nothing : DepBreakingClass<[], TruePred>;
// err:     ^
