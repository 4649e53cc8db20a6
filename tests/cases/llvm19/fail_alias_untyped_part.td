// ARGS: -gen-asm-writer
// DIFFERS: the reference crashes.
include "../llvm19/inputs/coded.td"

def vague : Operand<i32> { let MIOperandInfo = (ops ?:$base, ?:$off); }
def Load : Byte<1, (ins vague:$a)> { let AsmString = "load $a, x, y"; }
def : InstAlias<"l ${a.base}, ${a.off}", (Load vague:$a)>;

// EXPECTED
// err: fail_alias_untyped_part.td:7:1: error: this alias cannot be printed: its result has no '$a.base'; with an 'EmitPriority' of 0 it is only read [unprintable-alias]
// err: def : InstAlias<"l ${a.base}, ${a.off}", (Load vague:$a)>;
// err: ^
