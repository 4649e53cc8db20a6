include "../stand_in.td"
def ARM : StandIn;

def half : Hooked<encoder = "getHiLoImmOpValue">;
foreach kind = ["ARMBL", "ARMBLX", "ThumbBL", "ThumbBLX", "ThumbBranch"] in
  def kind : Hooked<encoder = "get" # kind # "TargetOpValue">;

def BL : Patched<(ins ARMBL:$func), 0xeb000000> { bits<24> func; let Inst{23...0} = func; }
def BLXi : Patched<(ins ARMBLX:$target), 0xfa000000> {
  bits<25> target;
  let Inst{23...0, 24} = target;
}

class Move<bits<32> word> : Patched<(ins half:$imm), word> {
  bits<16> imm;
  let Inst{19...16, 11...0} = imm;
}
def MOVi16 : Move<0xe3000000>;
def MOVTi16 : Move<0xe3400000>;

let DecoderNamespace = "Thumb" in {
  def tBL : Patched<(ins ThumbBL:$func), 0xf000d000> {
    bits<24> func;
    let Inst{26, 13, 11, 25...16, 10...0} = func;
  }
  def tBLXi : Patched<(ins ThumbBLX:$func), 0xf000c000> {
    bits<24> func;
    let Inst{26, 13, 11, 25...16, 10...1} = func{23...1};
  }
  def t2B : Patched<(ins ThumbBranch:$target), 0xf0009000> {
    bits<24> target;
    let Inst{26, 13, 11, 25...16, 10...0} = target;
  }

  class ThumbMove<bits<32> word> : Patched<(ins half:$imm), word> {
    bits<16> imm;
    let Inst{19...16, 26, 14...12, 7...0} = imm;
  }
  def t2MOVi16 : ThumbMove<0xf2400000>;
  def t2MOVTi16 : ThumbMove<0xf2c00000>;
}
