// Every opcode has a row, labels go by name, a lone run is shifted in place, and modes never share.
// ARGS: -gen-emitter
// EXPECT: reference
include "inputs/coded.td"

foreach name = ["I10", "I9"] in
  def name : Op<(ins i32imm:$n), (outs Reg:$d)> {
    bits<2> d;
    bits<8> n;
    bits<16> Inst = {0b1010, n{7-4}, d, 0b00, n{3-0}};
  }

class Placed : InstructionEncoding { bits<2> rs; }
def Low : Placed { bits<8> Inst = {0b000100, rs}; }
def High : Placed { bits<8> Inst = {0b1000, rs, 0b00}; }
class Modal<list<HwMode> modes, list<InstructionEncoding> forms> : Op<(ins Reg:$rs)> {
  let EncodingInfos = EncodingByHwMode<modes, forms>;
}
def Always : Modal<[Wide, DefaultMode, Narrow], [High, Low, High]>;
def Mostly : Modal<[DefaultMode, Narrow], [Low, High]>;

// EXPECTED
