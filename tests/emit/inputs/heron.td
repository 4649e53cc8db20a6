// Words of 16 bits that are numbered from the top, and that a decoder gets as a uint16_t.
include "llvm/Target/Target.td"

def HeronInfo : InstrInfo { let isLittleEndianEncoding = true; }
def Heron : Target { let InstructionSet = HeronInfo; }

def R0 : Register<"r0">;
def GPR : RegisterClass<"Heron", [i32], 32, (add R0)>;

def FeatureGate : SubtargetFeature<"gate", "HasGate", "true", "">;
def HasGate : Predicate<"">, AssemblerPredicate<(all_of FeatureGate)>;

class Op<dag inputs = (ins)> : Instruction {
  let Namespace = "Heron";
  let OutOperandList = (outs);
  let InOperandList = inputs;
}
class Word<bits<4> top> {
  field bits<16> Inst = 0;
  let Inst{0...3} = top;
}

let Size = 2 in {
  // The last bit of the word should be 0.
  def SOFT : Op, Word<1> { bits<16> SoftFail = 0; let SoftFail{15} = 1; }
  // The operand is wider than the word.
  def FAR : Op<(ins i32imm:$k)>, Word<2> { bits<20> k; let Inst{12...15} = k{19...16}; }
  def HELD : Op<(ins i32imm:$k)>, Word<3> { field bits<4> k; let Inst{12...15} = k; }

  // No word matches two of these, yet no run of bits divides them.
  class Knot<bits<4> low> : Op, Word<4> { let Inst{12...15} = low; }
  def KNOT_A : Knot<{?, 0, 0, 0}>;
  def KNOT_B : Knot<{0, 0, 1, ?}>;
  def KNOT_C : Knot<{0, 1, ?, 1}>;
  def KNOT_D : Knot<{1, ?, 1, 1}>;

  def Gated : InstructionEncoding, Word<5>;
}
def GATED : Op, Requires<[HasGate]> { let EncodingInfos = EncodingByHwMode<[DefaultMode], [Gated]>; }
