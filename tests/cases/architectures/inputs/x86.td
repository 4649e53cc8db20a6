// A target named X86, with the operands and fields that relate its instructions.
include "llvm/Target/Target.td"
include "../x86_disassembler/inputs/x86_inst.td"

def Info : InstrInfo;
def Att : AsmWriter;
def Intel : AsmWriter { let Variant = 1; }
def X86 : Target { let InstructionSet = Info; let AssemblyWriters = [Att, Intel]; }

def Only : Register<"only">;
class Registers<int width> : RegisterClass<"X86", [i32], width, (add Only)>;
def GR32 : Registers<32>;
def VK8WM : Registers<16>;
def VR128 : Registers<128>;
def VR128X : Registers<128>;
class X86MemOperand<int width> : Operand<iPTR> {
  let OperandType = "OPERAND_MEMORY";
  int Size = width;
}
def i32mem : X86MemOperand<32>;
def f32mem : X86MemOperand<32>;
def f128mem : X86MemOperand<128>;

class I<int opcode, int form, string text, dag outputs, dag inputs>
    : X86Inst<opcode, form, inputs, outputs> {
  let AsmString = text # "\t...";
  bit hasLockPrefix = false;
  bit hasNoTrackPrefix = false;
  bits<7> VectSize = 16;
}
class Masked : Evex { bit hasEVEX_K = true; }
class Broadcast : Evex { bit hasEVEX_B = true; }

// From a register or from memory, into a register.
multiclass Unary<int opcode, string text, RegisterClass registers, Operand memory> {
  def rr : I<opcode, FromRegister, text, (outs registers:$d), (ins registers:$s)>;
  def rm : I<opcode, FromMemory, text, (outs registers:$d), (ins memory:$s)>;
}
