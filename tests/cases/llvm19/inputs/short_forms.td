// Compression patterns that every release can read.
include "../asm_matcher/inputs/base.td"

def Writer : AsmWriter { let PassSubtarget = 1; }
def Tiny : Parsed { let AssemblyWriters = [Writer]; }
def Low : RegisterClass<"Tiny", [i32], 32, (add R0, R1)>;

class Bounded<int width> : Operand<i32>, ImmLeaf<i32, "return isInt<" # width # ">(Imm);"> {
  let MCOperandPredicate = "return isInt<" # width # ">(MCOp.getImm());";
}
def small : Bounded<4>;
def large : Bounded<16>;

let Size = 4 in
  def ADD : Op<"add $d, $a, $n", (outs Reg:$d), (ins Reg:$a, large:$n)>;
let Size = 2, Constraints = "$a = $d" in
  def BUMP : Op<"bump $d, $n", (outs Low:$d), (ins Low:$a, small:$n)>;
def : CompressPat<(ADD Low:$d, Low:$d, small:$n), (BUMP Low:$d, small:$n)>;
