// One instruction with an encoding for each mode, and two without, of which one has its own namespace.
include "inputs/words.td"

class Form<bits<8> pattern, string name_space = ""> : InstructionEncoding {
  bits<8> Inst = pattern;
  let Size = 1;
  let DecoderNamespace = name_space;
}
def Plain : Form<1>;
def Squeezed : Form<2>;
def Stretched : Form<3, "Long">;

def Varies : Op<(outs), (ins)> {
  let EncodingInfos = EncodingByHwMode<[DefaultMode, Narrow, Wide], [Plain, Squeezed, Stretched]>;
}
def Common : Fixed<4>;
def Apart : Fixed<5> { let DecoderNamespace = "Extra"; }
