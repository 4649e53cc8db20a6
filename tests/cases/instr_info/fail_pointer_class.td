// Only a generic instruction may leave its pointer's class open.
// ARGS: -gen-instr-info
include "inputs/base.td"

def Jump : Op<(outs), (ins ptr_rc:$to)>;

// EXPECTED
// err: fail_pointer_class.td:5:5: error: operand '$to' of 'Jump' needs a register class of the target in place of 'ptr_rc' [unresolved-pointer-class]
// err: def Jump : Op<(outs), (ins ptr_rc:$to)>;
// err:     ^
// err: llvm/Target/Target.td:937:5: note: this stands for a class only in generic instructions; where the class depends on the mode, use a 'RegClassByHwMode'
// err: def ptr_rc : PointerLikeRegClass<0>;
// err:     ^
