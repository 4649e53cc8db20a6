// ARGS: -gen-asm-matcher
include "inputs/base.td"

def Tiny : Parsed;
def OnlyForCodeGen : Predicate<"true">;
def : MnemonicAlias<"run", "go">, Requires<[OnlyForCodeGen]>;

// EXPECTED
// err: fail_mnemonic_predicate.td:6:1: error: an assembler cannot test 'OnlyForCodeGen', which is no AssemblerPredicate [not-an-assembler-predicate]
// err: def : MnemonicAlias<"run", "go">, Requires<[OnlyForCodeGen]>;
// err: ^
