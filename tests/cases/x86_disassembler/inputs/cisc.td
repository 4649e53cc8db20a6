// A target named X86 with the fields that its decoder's tables are made from, and no instructions.
include "llvm/Target/Target.td"

def Info : InstrInfo;
def X86 : Target { let InstructionSet = Info; }

def Only : Register<"only"> { let Namespace = "X86"; }
foreach name = ["GR8", "GR16", "GR32", "GR64", "RST", "VR64", "FR32", "VR128", "VR256X", "VR512",
                "VK8", "VK8WM", "TILE", "BNDR", "SEGMENT_REG", "DEBUG_REG", "CONTROL_REG"] in
  def name : RegisterClass<"X86", [i32], 32, (add Only)>;
def GR32orGR64 : RegisterOperand<GR32>;
def VK8Pair : RegisterOperand<VK8>;

foreach name = ["i32mem", "sibmem", "vx32mem", "vy64xmem", "vz32mem"] in
  def name : Operand<iPTR> { let MIOperandInfo = (ops GR64, i32imm); }
foreach name = ["srcidx8", "dstidx8", "offset32_8", "brtarget8", "i16imm_brtarget",
                "i64i32imm_brtarget", "i32i8imm", "i64i32imm", "u4imm", "i32u8imm", "AVX512RC",
                "ccode", "cflags"] in
  def name : Operand<i32>;

def In64BitMode : Predicate<"">;
def Not64BitMode : Predicate<"">;

// Forms. The two in capitals are the first of eight, and `Exact` of 64.
defvar Raw = 1;
defvar InOpcode = 2;
defvar ToMemory = 24;
defvar FromMemory = 25;
defvar MEMORY = 32;
defvar ToRegister = 40;
defvar FromRegister = 41;
defvar REGISTER = 48;
defvar Exact = 64;

class X86Inst<int opcode, int form, dag inputs = (ins), dag outputs = (outs)> : Instruction {
  let Namespace = "X86";
  let InOperandList = inputs;
  let OutOperandList = outputs;
  bits<8> Opcode = opcode;
  bits<7> FormBits = form;
  bits<4> OpMapBits = 0;
  bits<3> OpPrefixBits = 0;
  bits<2> OpEncBits = 0;
  bits<2> OpSizeBits = 0;
  bits<2> AdSizeBits = 0;
  bits<2> explicitOpPrefixBits = 0;
  bits<7> CD8_Scale = 0;
  bit ForceDisassemble = false;
  bit IgnoresW = false;
  bit ignoresVEX_L = false;
  bit hasREX_W = false;
  bit hasVEX_L = false;
  bit hasVEX_4V = false;
  bit hasEVEX_B = false;
  bit hasEVEX_K = false;
  bit hasEVEX_L2 = false;
  bit hasEVEX_NF = false;
  bit hasEVEX_U = false;
  bit hasEVEX_Z = false;
  bit hasTwoConditionalOps = false;
}

// With no mandatory prefix.
class Vex { bits<2> OpEncBits = 1; bits<3> OpPrefixBits = 4; }
class Evex { bits<2> OpEncBits = 3; bits<3> OpPrefixBits = 4; }
