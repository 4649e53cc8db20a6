// ARGS: -gen-asm-matcher
// DIFFERS: the reference writes one enumerator twice.
include "inputs/base.td"

def Tiny : Parsed;
def RegClass : AsmOperandClass { let Name = "Reg"; }

// EXPECTED
// err: fail_class_name.td:6:5: error: 'MCK_Reg' would name both 'RegClass' and 'Reg' [repeated-match-class]
// err: def RegClass : AsmOperandClass { let Name = "Reg"; }
// err:     ^
// err: inputs/base.td:7:5: note: the other comes from here
// err: def Reg : RegisterClass<"Tiny", [i32], 32, (sequence "R%u", 0, 3)>;
// err:     ^
