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

include "inputs/x86_inst.td"
