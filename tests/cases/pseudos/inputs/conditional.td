// A target whose instructions end in a condition and an optional flags result, as ARM's do.
include "../inputs/tiny.td"
include "tablewright/Pseudos.td"

def FLAGS : Register<"flags"> { let Namespace = "Tiny"; }
def Flags : RegisterClass<"Tiny", [i32], 32, (add FLAGS)>;
def condition : PredicateOperand<OtherVT, (ops i32imm, Flags), (ops (i32 14), (i32 zero_reg))>;
def sets_flags : OptionalDefOperand<OtherVT, (ops Flags), (ops (i32 zero_reg))>;

def ADDI : Op<(outs Reg:$d), (ins Reg:$s, i32imm:$n, condition:$c, sets_flags:$f)>;
def PUSH : Op<(outs), (ins condition:$c, variable_ops)>;

class Macro<dag outputs, dag inputs> : Op<outputs, inputs> { let isPseudo = true; }
