// A dag in an expansion lists the parts of one operand, and a part has no parts.
// ARGS: -gen-pseudo-lowering
// DIFFERS: the reference writes 0 for a dag inside a dag.
include "../inputs/tiny.td"

def Load : Op<(outs Reg:$rd), (ins mem:$address)>;
def Twice : Pseudo<(ins Reg:$d), (Load Reg:$d, (mem (mem A0, 1), 1))>;
def Typed : Pseudo<(ins Reg:$d), (Load Reg:$d, (mem A0, (i32 4)))>;

// EXPECTED
// err: fail_nested_expansion.td:7:5: error: 'Twice' gives (mem A0, 1) for '$address', which takes a register, a number or 'Type:$name' [result-bad-argument]
// err: def Twice : Pseudo<(ins Reg:$d), (Load Reg:$d, (mem (mem A0, 1), 1))>;
// err:     ^
// err: fail_nested_expansion.td:7:13: note: the result was set here
// err: def Twice : Pseudo<(ins Reg:$d), (Load Reg:$d, (mem (mem A0, 1), 1))>;
// err:             ^
// err: fail_nested_expansion.td:8:5: error: 'Typed' gives (i32 4) for '$address', which takes a register, a number or 'Type:$name' [result-bad-argument]
// err: def Typed : Pseudo<(ins Reg:$d), (Load Reg:$d, (mem A0, (i32 4)))>;
// err:     ^
// err: fail_nested_expansion.td:8:13: note: the result was set here
// err: def Typed : Pseudo<(ins Reg:$d), (Load Reg:$d, (mem A0, (i32 4)))>;
// err:             ^
