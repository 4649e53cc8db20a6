// Each decision takes the shortest run that tells its instructions apart, and equal runs are shared.
// Hidden instructions take no part, and `nop` keeps its opcode against the exchanges.
// ARGS: -gen-disassembler
// EXPECT: reference
include "inputs/cisc.td"

let Predicates = [In64BitMode], OpPrefixBits = 1, hasREX_W = true in {
  def Whole : X86Inst<0x00, Raw>;
  def Load : X86Inst<0x01, FromMemory, (ins GR32:$a, i32mem:$b)>;
  def Copy : X86Inst<0x01, FromRegister, (ins GR32:$a, GR32:$b)>;
  def Negate : X86Inst<0x02, !add(REGISTER, 3), (ins GR32:$a)>;
  def Fence : X86Inst<0x03, !add(Exact, 0x28)>;
  def Push : X86Inst<0x08, InOpcode, (ins GR64:$a)>;

  def Alias : X86Inst<0x00, Raw> { let isAsmParserOnly = true; }
  def Internal : X86Inst<0x00, Raw> { let isCodeGenOnly = true; }
  def Expanded : X86Inst<0x00, 0>;
  def Forced : X86Inst<0xff, Raw> { let isCodeGenOnly = true; let ForceDisassemble = true; }

  def NOOP : X86Inst<0x90, Raw>;
  def XCHG64ar : X86Inst<0x90, InOpcode, (ins GR64:$a)>;
}

// EXPECTED
