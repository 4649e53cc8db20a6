// Encodings with something odd about each.
include "../inputs/tiny.td"

let Namespace = "Tiny" in
  foreach i = 0...15 in
    def R#i : Register<"r"#i, ["alt"#i]> { let HWEncoding = i; }
def Every : RegisterClass<"Tiny", [i32], 32, (sequence "R%u", 0, 15)>;
def High : RegisterClass<"Tiny", [i32], 32, (sequence "R%u", 8, 14)>;
def low : SubRegIndex<32>;
def high : SubRegIndex<32, 32>;
def Pairs : RegisterTuples<[low, high], [(add R0, R2), (add R1, R3)]>;
def Pair : RegisterClass<"Tiny", [i64], 32, (add Pairs)>;
def ByMode : RegClassByHwMode<[DefaultMode, Wide], [High, Every]>;

class Half<dag inputs> : Op<(outs), inputs> {
  bits<16> Inst;
  bits<16> SoftFail = 0;
  let Size = 2;
}

def Move : Half<(ins Every:$rd, High:$rs)> {
  bits<4> rd;
  bits<3> rs;
  let Inst = {rd, 0, rs, 0b00000001};
  let AsmString = "move\t\"$rd\", $rs";
}
def Nop : Half<(ins)> { let Inst = 0x0001; }
def Twice : Half<(ins Every:$r)> { bits<4> r; let Inst = {r, r, 0b00000010}; }
def Lenient : Half<(ins)> { let Inst = 0x0f03; let SoftFail = 0x0f00; }
def Jump : Half<(ins scaled:$to)> {
  bits<10> to;
  let Inst = {to{9...2}, 0b00000100};
  let PostEncoderMethod = "fixJump";
}
def Cramped : Half<(ins Every:$r, Pair:$pair, ByMode:$m)> {
  bits<2> r;
  bits<2> pair;
  bits<4> m;
  let Inst = {m, pair, r, 0b00000101};
}
def Short : Half<(ins)> { let Inst{7...0} = 0x06; let Size = 1; }
def Huge : Op<(outs), (ins i32imm:$imm)> {
  bits<72> imm;
  bits<80> Inst = {imm, 0b00000111};
  let Size = 10;
}

class ModalEncoding<bits<8> opcode> : InstructionEncoding {
  bits<8> imm;
  bits<16> Inst = {imm, opcode};
  let Size = 2;
}
def NarrowModal : ModalEncoding<0x08>;
def WideModal : ModalEncoding<0x09>;
def Modal : Op<(outs), (ins i32imm:$imm)> {
  let EncodingInfos = EncodingByHwMode<[Narrow, Wide], [NarrowModal, WideModal]>;
}

def Long : Dag<(ins Every:$rd, i32imm:$imm),
               (ascend 0b00001010, (slice "$imm", 19, 8), (operand "$rd", 4), (slice "$imm", 7, 0))>;
def Fake : Pseudo<(ins), (Nop)>;
