// ARGS: -gen-disassembler
// EXPECT: reference
include "inputs/decoded.td"

// Tables go by name, and then by width.
def Longer : Op { bits<16> Inst = 1; let Size = 2; }
def Padded : Byte<2> { let Size = 2; }
def Squeezed : InstructionEncoding { bits<8> Inst = 0x81; let Size = 1; }
def Modal : Op { let EncodingInfos = EncodingByHwMode<[DefaultMode, Narrow], [Squeezed, Squeezed]>; }

def lone : Operand<i32> { let MIOperandInfo = (ops Reg); }
def pair : Operand<i32> { let MIOperandInfo = (ops i32imm, Reg); }
def guard : Operand<i32> {
  let MIOperandInfo = (ops i32imm:$kind, Reg:$old);
  let DecoderMethod = "decodeGuard";
}

let DecoderNamespace = "Operands" in {
  // Whole operands without bits are left out, and a lone part lends its method.
  def Sparse : Byte<0x10, (ins Reg:$absent, i32imm:$fixed, lone:$r, ptr_rc:$p)> {
    bits<2> fixed = 1;
    bits<4> r;
    bit p;
    let Inst{2...0} = {p, r{1...0}};
  }
  // A part without bits is a constant, or else its method gets the word and ends the decoder.
  def Parts : Byte<0x20, (ins (pair $k, $r):$a, Reg:$later)> {
    bits<2> k = 2;
    bit later;
    let Inst{0} = later;
  }
  // The method of the whole gets the bits of what its part is tied to.
  def Guarded : Byte<0x30, (ins guard:$g), (outs Reg:$d)> {
    bit d;
    let Inst{0} = d;
    let Constraints = "$g.old = $d";
  }
}

// EXPECTED
