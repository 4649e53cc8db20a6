// ARGS: -gen-asm-matcher
include "inputs/base.td"

def Tiny : Parsed;
def : MnemonicAlias<"run", "go">;
def : MnemonicAlias<"run", "stop">;

// EXPECTED
// err: fail_mnemonic_conflict.td:5:1: error: 'run' stands for both 'go' and 'stop', and no predicate tells which [conflicting-aliases]
// err: def : MnemonicAlias<"run", "go">;
// err: ^
// err: fail_mnemonic_conflict.td:6:1: note: this is the other alias
// err: def : MnemonicAlias<"run", "stop">;
// err: ^
