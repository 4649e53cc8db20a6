// A target with one of everything that a matcher treats specially. With -DOPERAND_FIRST it has a
// statement that starts with an operand, and no optional operands.
include "llvm/Target/Target.td"

def FeatureMul : SubtargetFeature<"mul", "Mul", "true", "">;
def FeatureBig : SubtargetFeature<"big", "Big", "true", "">;
def HasMul : Predicate<"Mul">, AssemblerPredicate<(all_of FeatureMul), "mul">;
def HasBig : Predicate<"Big">, AssemblerPredicate<(all_of FeatureBig), "big">;
def BigMode : HwMode<[HasBig]>;
def : ProcessorModel<"generic", NoSchedModel, []>;

let Namespace = "Kit" in
  foreach i = 0...3 in
    def R#i : Register<"r"#i, [!if(!eq(i, 3), " sp ", "")]>;
def All : RegisterClass<"Kit", [i32], 32, (sequence "R%u", 0, 3)>;
def Low : RegisterClass<"Kit", [i32], 32, (add R0, R1)> { let DiagnosticString = "not low"; }
def Pointer : RegClassByHwMode<[DefaultMode, BigMode], [Low, All]>;
defm : RemapAllTargetPseudoPointerOperands<Pointer>;

class Number<string name, list<AsmOperandClass> supers = []> : AsmOperandClass {
  let Name = name;
  let SuperClasses = supers;
  let RenderMethod = "addImmOperands";
}
class Typed<AsmOperandClass match> : Operand<i32> { let ParserMatchClass = match; }
def ByteClass : Number<"Byte"> { let DiagnosticString = "not a byte"; }
def NibbleClass : Number<"Nibble", [ByteClass]> { let DiagnosticString = [{not a \"nibble\"}]; }
def CondClass : Number<"Cond"> {
  let ParserMethod = "parseCond";
#ifndef OPERAND_FIRST
  let IsOptional = true;
#endif
}
def byte : Typed<ByteClass>;
def nibble : Typed<NibbleClass>;
def when : Typed<CondClass>;

class Op<string text, dag outputs, dag inputs, list<Predicate> required = []> : Instruction {
  let Namespace = "Kit";
  let AsmString = text;
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let Predicates = required;
  let hasSideEffects = true;
  let mayLoad = false;
  let mayStore = false;
}

let TwoOperandAliasConstraint = "$a = $d" in
  def ADD : Op<"add $d, $a, $b", (outs All:$d), (ins All:$a, All:$b)>;
def ADDN : Op<"add $d, $a, $n", (outs All:$d), (ins All:$a, nibble:$n)>;
def ADDB : Op<"add $d, $a, $n", (outs All:$d), (ins All:$a, byte:$n), [HasBig]>;
def MUL : Op<"mul $d, $a", (outs Low:$d), (ins Low:$a), [HasMul]>;
def MULB : Op<"mul $d, $a", (outs All:$d), (ins All:$a), [HasMul, HasBig]>;
let Constraints = "$a = $d" in
  def INC : Op<"inc $c, $d, $a", (outs All:$d), (ins All:$a, when:$c)>;
def SEL : Op<"sel $c, $d, $e", (outs All:$d), (ins when:$c, when:$e)>;
def MOV : Op<"mov {$d, $s|$s, $d}", (outs All:$d), (ins All:$s)>;
def LEA : Op<"lea [$p]", (outs), (ins Pointer:$p)>;
def CLEAR : Op<"clear $d, zero, .word", (outs All:$d), (ins)>;
def SWAP : Op<"swap $a, $b", (outs), (ins All:$a, All:$b)>;
def PUSH : Op<"push $a", (outs), (ins All:$a), [HasMul]>;
def OLD : Op<"old", (outs), (ins)>, Deprecated<FeatureBig>;
def TWICE : Op<"twice $n", (outs), (ins byte:$n)> { let AsmMatchConverter = "convertTwice"; }
#ifdef OPERAND_FIRST
def COPY_TO : Op<"$d = $s", (outs All:$d), (ins All:$s)>;
#endif

def : InstAlias<"nop", (ADDN R0, R0, 0)>;
def : InstAlias<"pop r3", (ADDN R3, R3, 4)>;
def : TokenAlias<".w", ".word">;
def : MnemonicAlias<"plus", "add">;
def : MnemonicAlias<"times", "mul">, Requires<[HasMul]>;
def : MnemonicAlias<"put", "mov", "reversed">;

def Usual : AsmParserVariant { let Name = "usual"; }
def Reversed : AsmParserVariant { let Variant = 1; let Name = "reversed"; }
class KitParser : AsmParser {
  let ShouldEmitMatchRegisterAltName = true;
  let AsmParserInstCleanup = "finish";
#ifdef OPERAND_FIRST
  let HasMnemonicFirst = false;
#endif
}
def Plain : KitParser;
def Near : KitParser { let ReportMultipleNearMisses = true; }
def KitInfo : InstrInfo;
def Kit : Target {
  let InstructionSet = KitInfo;
  let AssemblyParsers = [Plain, Near];
  let AssemblyParserVariants = [Usual, Reversed];
}
