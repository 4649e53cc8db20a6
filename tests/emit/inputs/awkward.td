// Names and text that would break generated code if they were copied into it.
include "tiny.td"

// 0x5a in the low byte, `number` above it, and `$rd` in the top bit.
class Named<bits<7> number, string syntax = ""> : Op<(outs Reg:$rd), (ins)> {
  bits<1> rd;
  bits<16> Inst = {rd, number, 0, 1, 0, 1, 1, 0, 1, 0};
  let AsmString = syntax;
}

def "struct" : Named<1, "a \"quote\" */ /* and a backslash \\">;
def "2nd" : Named<2, "two\nlines">;
def "a.b" : Named<3, "a trigraph ??/">;
def a_b : Named<4, "/ doc comment">;
def Word : Named<5>;
def Self : Named<6>;
def NULL : Named<7>;
def UINT64_MAX : Named<8>;
def "q\"\\??/\n" : Named<9>;
def opcode : Named<10>;
def a_b_OPCODE : Named<11>;
def u64 : Named<12>;
def __LINE__ : Named<13>;
def value : Named<14>;
def TINY_ENCODINGS_HPP : Named<15>;

def Fields : Op<(outs Reg:$type), (ins Reg:$matches, Reg:$Fields, scaled:$for, i32imm:$OPCODE)> {
  bits<1> type;
  bits<1> matches;
  bits<1> Fields;
  bits<6> for;
  bits<2> OPCODE;
  bits<16> Inst = {for{1...0}, type, matches, Fields, OPCODE, for{5...3}, ?, 1, 1, 1, 1, 1};
  let PostEncoderMethod = "addParity";
}

// A field of 72 bits that crosses from one limb to the next.
def Huge : Op<(outs), (ins i64imm:$imm)> {
  bits<72> imm;
  bits<96> Inst = 0xc3;
  let Inst{87...16} = imm;
  let Inst{95} = 1;
}

def Short : InstructionEncoding { bits<2> rs; bits<8> Inst = 0x01; let Inst{7...6} = rs; }
def Long : InstructionEncoding { bits<2> rs; bits<64> Inst = 0x02; let Inst{63...62} = rs; }
def Move : Op<(outs), (ins Reg:$rs)> {
  let EncodingInfos = EncodingByHwMode<[Narrow, Wide], [Short, Long]>;
}
