// How each type of operand is read, which may depend on the operand size and on EVEX's scale.
// ARGS: -gen-disassembler
// SHOW: x86OperandSets[]
include "inputs/cisc.td"

let OpSizeBits = 1 in {
  def A : X86Inst<0x00, FromRegister, (ins GR16:$a, GR32:$b, i16imm:$c, i32i8imm:$d)>;
  def B : X86Inst<0x08, InOpcode, (ins GR16:$a, i64i32imm_brtarget:$b)>;
}
let OpSizeBits = 2 in {
  def C : X86Inst<0x10, FromRegister, (ins GR32:$a, GR32orGR64:$b, i16imm:$c, i32u8imm:$d)>;
  def D : X86Inst<0x11, REGISTER, (ins GR32:$a, i64i32imm:$b)> { let hasREX_W = true; }
}
def E : X86Inst<0x12, FromRegister, (ins VK8Pair:$a, RST:$b)>;
def F : X86Inst<0x13, FromRegister, (ins SEGMENT_REG:$a, VR64:$b)>;
def G : X86Inst<0x14, ToRegister, (ins BNDR:$a, DEBUG_REG:$b)>;
def H : X86Inst<0x15, ToMemory, (ins vx32mem:$a, CONTROL_REG:$b)>;
def I : X86Inst<0x16, FromRegister, (ins VK8:$a, VR512:$b, AVX512RC:$c)>, Evex {
  let CD8_Scale = 64;
}
def J : X86Inst<0x17, FromMemory, (ins VR512:$old, VK8WM:$mask, vz32mem:$from),
                (outs VR512:$new, VK8WM:$left)>, Evex {
  let Constraints = "$old = $new, $mask = $left";
  let hasEVEX_K = true;
  let CD8_Scale = 4;
}
def K : X86Inst<0x18, MEMORY, (ins vy64xmem:$a)>;

// EXPECTED
// out: static const struct OperandSpecifier x86OperandSets[][6] = {
// out:   { // 0
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:   },
// out:   { // 1
// out:     {ENCODING_REG, TYPE_Rv},
// out:     {ENCODING_RM, TYPE_R32},
// out:     {ENCODING_Iv, TYPE_IMM},
// out:     {ENCODING_IB, TYPE_IMM},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:   },
// out:   { // 2
// out:     {ENCODING_Rv, TYPE_Rv},
// out:     {ENCODING_ID, TYPE_REL},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:   },
// out:   { // 3
// out:     {ENCODING_REG, TYPE_Rv},
// out:     {ENCODING_RM, TYPE_R32},
// out:     {ENCODING_IW, TYPE_IMM},
// out:     {ENCODING_IB, TYPE_UIMM8},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:   },
// out:   { // 4
// out:     {ENCODING_RM, TYPE_R32},
// out:     {ENCODING_ID, TYPE_IMM},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:   },
// out:   { // 5
// out:     {ENCODING_REG, TYPE_VK_PAIR},
// out:     {ENCODING_FP, TYPE_ST},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:   },
// out:   { // 6
// out:     {ENCODING_REG, TYPE_SEGMENTREG},
// out:     {ENCODING_RM, TYPE_MM64},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:   },
// out:   { // 7
// out:     {ENCODING_RM, TYPE_BNDR},
// out:     {ENCODING_REG, TYPE_DEBUGREG},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:   },
// out:   { // 8
// out:     {ENCODING_VSIB, TYPE_MVSIBX},
// out:     {ENCODING_REG, TYPE_CONTROLREG},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:   },
// out:   { // 9
// out:     {ENCODING_REG, TYPE_VK},
// out:     {ENCODING_RM_CD64, TYPE_ZMM},
// out:     {ENCODING_IRC, TYPE_IMM},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:   },
// out:   { // 10
// out:     {ENCODING_DUP, TYPE_DUP2},
// out:     {ENCODING_DUP, TYPE_DUP3},
// out:     {ENCODING_REG, TYPE_ZMM},
// out:     {ENCODING_WRITEMASK, TYPE_VK},
// out:     {ENCODING_VSIB_CD4, TYPE_MVSIBZ},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:   },
// out:   { // 11
// out:     {ENCODING_VSIB, TYPE_MVSIBY},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:     {ENCODING_NONE, TYPE_NONE},
// out:   },
// out: };
