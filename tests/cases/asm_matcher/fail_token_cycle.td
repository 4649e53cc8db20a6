// ARGS: -gen-asm-matcher
// DIFFERS: the reference never ends.
include "inputs/base.td"

def Tiny : Parsed;
def : TokenAlias<"a", "b">;
def : TokenAlias<"b", "a">;

// EXPECTED
// err: fail_token_cycle.td:6:1: error: 'b' is among its own aliases [match-class-cycle]
// err: def : TokenAlias<"a", "b">;
// err: ^
