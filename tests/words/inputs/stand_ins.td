// Instructions with the sizes and bits of some of LLVM's, for a test to add a `Target` to.
include "llvm/Target/Target.td"

def Info : InstrInfo;
class Machine : Target { let InstructionSet = Info; }

foreach i = 0...31 in
  def R#i : Register<"r"#i> { let HWEncoding = i; }
def Regs : RegisterClass<"StandIn", [i32], 32, (sequence "R%u", 0, 31)>;

class Op<int bytes, dag inputs = (ins)> : Instruction {
  let Namespace = "StandIn";
  let OutOperandList = (outs);
  let InOperandList = inputs;
  let Size = bytes;
}

// Words whose bytes count up from the most significant.
def One : Op<1> { bits<8> Inst = 0x01; }
def Two : Op<2> { bits<16> Inst = 0x0102; }
def Three : Op<3> { bits<24> Inst = 0x010203; }
def Four : Op<4> { bits<32> Inst = 0x01020304; }
def Six : Op<6> { bits<48> Inst = 0x010203040506; }
def Eight : Op<8> { bits<64> Inst = 0x0102030405060708; }

def InThumb : Op<4> { bits<32> Inst = 0x11121314; let DecoderNamespace = "Thumb2"; }
def InMicroMips : Predicate<"">;
def Micro : Op<4> { bits<32> Inst = 0x21222324; let Predicates = [InMicroMips]; }

// As in BPF.
def ADD_rr : Op<8, (ins Regs:$dst, Regs:$src)> {
  bits<4> dst;
  bits<4> src;
  bits<64> Inst = 0x0f00000000000000;
  let Inst{55...48} = {src, dst};
}
def LD_imm64 : Op<8, (ins Regs:$dst, i64imm:$imm)> {
  bits<4> dst;
  bits<64> imm;
  bits<64> Inst = 0x1800000000000000;
  let Inst{51...48} = dst;
  let Inst{31...0} = imm{31...0};
}

// As in ARC.
def MAX_rrlimm : Op<8, (ins Regs:$A, Regs:$B, i32imm:$LImm)> {
  bits<6> A;
  bits<6> B;
  bits<32> LImm;
  bits<64> Inst = {LImm, 0b00100, B{2...0}, 0b000010000, B{5...3}, 0b111110, A};
}

// As in Hexagon, where bits 15 and 14 are the packet's.
def Packed : Op<4> { bits<32> Inst = 0x7f000000; let Inst{15...14} = ?; }

// As in AMDGPU.
def V1 : Register<"v1"> { let HWEncoding = 0x401; }
def Sources : RegisterClass<"StandIn", [i32], 32, (add R1, V1)>;
def Vectors : RegisterClass<"StandIn", [i32], 32, (add V1)>;
def Image : Op<4, (ins Sources:$vaddr0, Vectors:$vaddr1, Vectors:$vaddr2)> {
  bit MIMG = true;
  bits<9> vaddr0;
  bits<32> Inst = 0xf0000000;
  let Inst{8...0} = vaddr0;
}
