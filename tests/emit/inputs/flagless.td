// One operation in VEX, in EVEX, and in EVEX without flags.
include "inputs/x86.td"

def EFLAGS : Register<"eflags">;
class Lowest : I<0xf3, FromRegister, "blsi", (outs GR32:$d), (ins GR32:$s)>;
let Defs = [EFLAGS] in {
  def BLSI32rr : Lowest, Vex;
  def BLSI32rr_EVEX : Lowest, Evex;
}
def BLSI32rr_NF : Lowest, Evex { bit hasEVEX_NF = true; }
