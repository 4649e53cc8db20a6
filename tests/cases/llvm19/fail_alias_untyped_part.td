// ARGS: -gen-asm-writer
// DIFFERS: the reference crashes.
include "../llvm19/inputs/coded.td"

def vague : Operand<i32> { let MIOperandInfo = (ops ?:$base, ?:$off); }
def Load : Byte<1, (ins vague:$a)> { let AsmString = "load $a, x, y"; }
def : InstAlias<"l ${a.base}, ${a.off}", (Load vague:$a)>;
