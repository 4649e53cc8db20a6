// A machine with one of each thing that a file of meanings can describe. Its instructions have an
// opcode in the low byte, and take two bytes, or four if bit 7 is set.
include "llvm/Target/Target.td"

def FeatureWide : SubtargetFeature<"wide", "HasWide", "true", "">;
def FeatureTimer : SubtargetFeature<"timer", "HasTimer", "true", "", [FeatureWide]>;
def FeatureDense : SubtargetFeature<"dense", "IsDense", "true", "">;
def HasWide : Predicate<"">, AssemblerPredicate<(all_of FeatureWide)>;
def IsNarrow : Predicate<"">, AssemblerPredicate<(all_of (not FeatureWide))>;
def Wide : HwMode<[HasWide]>;
def : Processor<"big", NoItineraries, [FeatureTimer]>;

def PloverInfo : InstrInfo;
def PloverWriter : AsmWriter { let PassSubtarget = 1; }
def Plover : Target {
  let InstructionSet = PloverInfo;
  let AssemblyWriters = [PloverWriter];
  string InstEndian = "little";
}

foreach i = 0...15 in
  def R # i : Register<"r" # i> { let HWEncoding = i; }
def Half : SubRegIndex<16>;
def OtherHalf : SubRegIndex<16, 16>;
def Pairs : RegisterTuples<[Half, OtherHalf], [(add R0, R2), (add R1, R3)]>;
def GPR : RegisterClass<"Plover", [i16], 16, (sequence "R%u", 0, 15)>;
def High : RegisterClass<"Plover", [i16], 16, (sequence "R%u", 8, 10)>;
def Saved : RegisterClass<"Plover", [i16], 16, (add R9, R4, R15)>;
def Pair : RegisterClass<"Plover", [i32], 16, (add Pairs)>;
def saved : RegisterOperand<Saved> { let EncoderMethod = "encodeSaved"; }
def pair : RegisterOperand<Pair, "printPair">;

class Port<string name, bits<8> number, code needs = [{ {} }]> {
  string Name = name;
  bits<8> Encoding = number;
  code Requires = needs;
}
def : Port<"STATUS", 1>;
def : Port<"CLOCK", 2, [{ {Plover::FeatureTimer} }]>;

class Hooked<string decoder, string printer = "printOperand"> : Operand<i32> {
  let DecoderMethod = decoder;
  let PrintMethod = printer;
  let MCOperandPredicate = "return true;";
}
def plain : Operand<i32>;
def small : Hooked<"decodeSigned<4>">;
def large : Hooked<"decodeSigned< 16 >">;
def count : Hooked<"decodeCount">;
def size : Hooked<"decodeSize">;
def offset : Hooked<"decodeOffset">;
def far : Hooked<"decodeSigned<24>", "printFar">;
def mask : Hooked<"decodeMask", "printHex">;
def port : Hooked<"", "printPort">;
def flags : Hooked<"", "printFlags">;
def fraction : Hooked<"", "printFraction">;
def indexed : Hooked<"decodeIndexed", "printIndexed">;
def secret : Hooked<"decodeSecret">;
def quiet : Hooked<"decodeSigned<4>", "printSecretly">;

class Op<bits<8> opcode, dag operands, string text> : Instruction {
  bits<32> Inst = 0;
  let Inst{7...0} = opcode;
  let Namespace = "Plover";
  let Size = !if(opcode{7}, 4, 2);
  let OutOperandList = (outs);
  let InOperandList = operands;
  let AsmString = text;
}
class Byte<bits<8> opcode, DAGOperand type, string mnemonic>
    : Op<opcode, (ins type:$a), mnemonic # "\t$a"> {
  bits<8> a;
  let Inst{15...8} = a;
}
class Two<bits<8> opcode, DAGOperand first, DAGOperand second, string mnemonic>
    : Op<opcode, (ins first:$a, second:$b), mnemonic # " $a, $b"> {
  bits<4> a;
  bits<4> b;
  let Inst{15...8} = { b, a };
}

def INC : Two<1, GPR, small, "inc">;
def REP : Two<2, saved, count, "rep">;
def FILL : Two<3, pair, size, "fill">;
def SKIP : Byte<4, offset, "skip">;
def MASK : Byte<5, mask, "mask">;
def IN : Byte<6, port, "in">;
def SET : Two<7, flags, fraction, "set">;
def LOAD : Byte<8, indexed, "load">;
def ODD : Two<9, secret, quiet, "odd">;
def SWAP : Two<10, GPR, GPR, "swap"> { let DecoderMethod = "decodeSwap"; }
def HIDE : Two<11, GPR, plain, "hide"> { let DecoderMethod = "decodeHidden"; }
def PUSH : Op<12, (ins High:$a), "push $a"> { bits<2> a; let Inst{9...8} = a; }
def NARROW : Byte<13, plain, "narrow">, Requires<[IsNarrow]> { let DecoderNamespace = "Narrow"; }
def WIDE : Byte<13, plain, "wide">, Requires<[HasWide]>;
def TEMPLATE : Byte<14, plain, ".op"> { let isCodeGenOnly = true; }

def ADD : Op<0x80, (ins GPR:$a, large:$b), "add $a, $b"> {
  bits<4> a;
  bits<16> b;
  let Inst{31...12} = { b, a };
}
def CALL : Op<0x81, (ins far:$a), "call $a"> {
  bits<24> a;
  let Inst{31...8} = a;
  let isCall = true;
  let Defs = [R15];
}
def MOVE : Two<0x82, GPR, GPR, "move"> { let PostEncoderMethod = "densify"; }

def : CompressPat<(ADD GPR:$a, small:$b), (INC GPR:$a, small:$b)>;
def : InstAlias<"nop", (ADD R0, 0), 2>;
def : InstAlias<"dec $a", (ADD High:$a, -1)>;
