// ARGS: -gen-asm-matcher
// DIFFERS: the reference stops without a place.
include "inputs/base.td"

def Parser : AsmParser;
def Tiny : Parsed<[Parser]>;
def Zero0 : Register<"r0">;

// EXPECTED
// err: fail_shared_register_name.td:7:5: error: 'R0' and 'Zero0' are both written 'r0' [shared-register-name]
// err: def Zero0 : Register<"r0">;
// err:     ^
// err: fail_shared_register_name.td:5:5: note: with AllowDuplicateRegisterNames set here, that would mean the first
// err: def Parser : AsmParser;
// err:     ^
