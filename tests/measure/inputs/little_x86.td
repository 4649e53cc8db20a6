// A few of X86's instructions, under the names and with the operands that LLVM's library knows.
include "llvm/Target/Target.td"

def Info : InstrInfo;
def X86 : Target { let InstructionSet = Info; }

def FeatureCRC32 : SubtargetFeature<"crc32", "HasCRC32", "true", "">;
def FeatureSSE41 : SubtargetFeature<"sse4.1", "Level", "SSE41", "">;
def FeatureAVX : SubtargetFeature<"avx", "Level", "AVX", "">;
def TuningFastMul : SubtargetFeature<"fast-mul", "HasFastMul", "true", "">;

def HasCRC32 : Predicate<"Subtarget->hasCRC32()">;
def UseSSE41 : Predicate<"Subtarget->hasSSE41() && !Subtarget->hasAVX()">;
def HasFastMul : Predicate<"Subtarget->hasFastMul()">;
def AVXOrSmall : Predicate<"Subtarget->hasAVX() || isSmall() && Subtarget->hasCRC32()">;

let Namespace = "X86" in {
  def low : SubRegIndex<8>;
  foreach letter = ["C", "D", "B"] in {
    let HWEncoding = !add(!find("CDB", letter), 1) in {
      def letter#"L" : Register<"">;
      def R#letter#"X" : Register<""> {
        let SubRegs = [!cast<Register>(letter#"L")];
        let SubRegIndices = [low];
      }
    }
  }
  foreach name = ["XMM0", "XMM1", "EFLAGS"] in def name : Register<"">;
}
def GR8 : RegisterClass<"X86", [i8], 8, (add CL, DL, BL)>;
def GR64 : RegisterClass<"X86", [i64], 64, (add RCX, RDX, RBX)>;
def VR128 : RegisterClass<"X86", [v4i32], 128, (add XMM0, XMM1)>;
def ccode : Operand<i32>;

include "../../cases/x86_disassembler/inputs/x86_inst.td"

class Op<dag outputs, dag inputs> : X86Inst<0, FromRegister, inputs, outputs> {
  let hasSideEffects = false;
}
class Tied<RegisterClass type> : Op<(outs type:$d), (ins type:$a, type:$b)> {
  let Constraints = "$a = $d";
}

let Predicates = [HasFastMul, AVXOrSmall] in def IMUL64rr : Tied<GR64>;
let Predicates = [HasCRC32] in def CRC32r64r64 : Tied<GR64>;
let Predicates = [UseSSE41] in def PMULLDrr : Tied<VR128>;
def VPADDDrr : Op<(outs VR128:$d), (ins VR128:$a, VR128:$b)>, Vex;

let Defs = [EFLAGS] in {
  foreach name = ["CMP64rr", "BT64rr"] in def name : Op<(outs), (ins GR64:$a, GR64:$b)>;
  def PTESTrr : Op<(outs), (ins VR128:$a, VR128:$b)>;
}
let Uses = [EFLAGS] in {
  def SETCCr : Op<(outs GR8:$d), (ins ccode:$condition)>;
  // The one that LLVM does not know.
  def CMOV_TO_VECTOR : Tied<VR128>;
}
