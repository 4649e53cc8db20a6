// Strategies 1 and 2. Inputs that are off the chain overlap no output, and ZERO is never chosen.
// COMMAND: snippets $FILE
include "inputs/chain.td"

let Uses = [FLAGS], Defs = [FLAGS] in {
  def Carry : Op<(outs), (ins)>;
  // The implicit path comes before the tie.
  def CarryTied : Op<(outs Int:$d), (ins Int:$a)> { let Constraints = "$a = $d"; }
}
def ImplicitPart : Op<(outs), (ins)> { let Uses = [H1]; let Defs = [R1]; }
def Tied : Op<(outs Int:$d), (ins Int:$a, Int:$b)> { let Constraints = "$b = $d"; }

def Same : Op<(outs Int:$d), (ins Float:$x, Int:$a, Int:$b, i32imm:$n)>;
def Widen : Op<(outs Int:$d), (ins Half:$a)>;
def FromFixed : Op<(outs Int:$d), (ins)> { let Uses = [H2]; }
def TwoResults : Op<(outs Int:$d, Int:$e), (ins Int:$a)>;

// EXPECTED
// out: opcode        strategy       path            instructions
// out: Carry         implicit       FLAGS -> FLAGS  Carry
// out: CarryTied     implicit       FLAGS -> FLAGS  CarryTied R0 R0
// out: FromFixed     same-register  H2 -> $d        FromFixed R2
// out: ImplicitPart  implicit       H1 -> R1        ImplicitPart
// out: Same          same-register  $a -> $d        Same R1 F0 R1 R3 i_0x1
// out: Tied          tied           $b -> $d        Tied R1 R2 R1
// out: TwoResults    same-register  $a -> $d        TwoResults R0 R3 R0
// out: Widen         same-register  $a -> $d        Widen R2 H2
// out:
// out: implicit       always serial: it reads an implicit register that it writes
// out: tied           always serial: an input is tied to an output
// out: same-register  an output and an input are given overlapping registers
// err: 8 snippets for 8 of 8 opcodes
