// A target with one of everything that a matcher treats specially.
//   -DOPERAND_FIRST  adds statements that start with an operand.
//   -DNO_OPTIONAL    makes all operands required.
//   -DBARE           leaves out mnemonic aliases, operand parsers, deprecation and the cleanup, and
//                    leaves the second variant without rows.
include "llvm/Target/Target.td"

def FeatureMul : SubtargetFeature<"mul", "Mul", "true", "">;
def FeatureBig : SubtargetFeature<"big", "Big", "true", "">;
def HasMul : Predicate<"Mul">, AssemblerPredicate<(all_of FeatureMul), "mul">;
def HasBig : Predicate<"Big">, AssemblerPredicate<(all_of FeatureBig), "big">;
// Only an assembler tests it.
def IsOdd : Predicate<"">, AssemblerPredicate<(not (any_of FeatureMul, (not FeatureBig))), "odd">;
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
class Optional : AsmOperandClass {
#ifndef NO_OPTIONAL
  let IsOptional = true;
#endif
}
def CondClass : Optional {
  let Name = "Cond";
  let RenderMethod = "addImmOperands";
#ifndef BARE
  let ParserMethod = "parseCond";
#endif
}
def MaybeClass : Optional {
  let Name = "Maybe";
  let PredicateMethod = "isReg";
  let RenderMethod = "addRegOperands";
}
// It has the name by which conversions know all register classes.
def RankClass : Number<"Reg"> { let PredicateMethod = "isReg"; }
def CopiesClass : Number<"Copies"> { let PredicateMethod = "isImm"; }
def byte : Typed<ByteClass>;
def nibble : Typed<NibbleClass>;
def when : Typed<CondClass>;
def rank : Typed<RankClass>;
def twofold : Typed<CopiesClass> { let MIOperandInfo = (ops i32imm, i32imm); }
def maybe : RegisterOperand<All> { let ParserMatchClass = MaybeClass; }

class Op<string text, dag outputs, dag inputs, list<Predicate> required = []> : Instruction {
  let Namespace = "Kit";
  let AsmString = text;
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let Predicates = required;
  let hasSideEffects = true;
  let mayLoad = false;
  let mayStore = false;
#ifdef BARE
  let AsmVariantName = "usual";
#endif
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
def TWICE : Op<"twice $n", (outs), (ins byte:$n)> { let AsmMatchConverter = "convertTwice"; }
def ONLY : Op<"only $c", (outs), (ins when:$c), [HasMul]>;
def ODD : Op<"odd", (outs), (ins), [IsOdd]>;
def RANK : Op<"rank $r", (outs), (ins rank:$r)>;
def HOLE : Op<"hole $n", (outs), (ins twofold:$unwritten, byte:$n)>;
def WIDEST : Op<"widest $a, $b, $c, $d, $e, $w", (outs),
                (ins All:$a, All:$b, All:$c, All:$d, All:$e, when:$w)>;

def ECHO : Op<"echo $a, ${a}, $a", (outs), (ins All:$a)>;
def STEP : Op<"step $d, $a", (outs All:$d), (ins All:$a)>;
let Constraints = "$a = $d" in {
  def STEP_LOW : Op<"step $d, $a", (outs Low:$d), (ins Low:$a)>;
  def BACK : Op<"back $a, $d", (outs All:$d), (ins All:$a)>;
  def MIXED : Op<"mixed $d, $a", (outs All:$d), (ins Low:$a)>;
  def KEEP : Op<"keep $d, $a", (outs maybe:$d), (ins maybe:$a)>;
  def LATE : Op<"late $t, $d, $n, $a", (outs twofold:$t, All:$d), (ins byte:$n, All:$a)>;
  let TwoOperandAliasConstraint = "$x = $d" in
    def MAC : Op<"mac $d, $x, $y, $a", (outs All:$d), (ins All:$x, All:$y, All:$a)>;
  // With these there are more ways to tie operands than a row has places.
  foreach i = 1...4 in
    def FAR#i : Op<"far " # !interleave(!listsplat("x", i), " ") # " $d, $a", (outs All:$d),
                   (ins All:$a)>;
}

#ifdef OPERAND_FIRST
def COPY_TO : Op<"$d = $s", (outs All:$d), (ins All:$s)>;
def SPIN : Op<"$d spin $c", (outs All:$d), (ins when:$c, byte:$unwritten)>;
let Constraints = "$a = $d" in
  def GO : Op<"$c go $d, $e, $a", (outs All:$d), (ins All:$a, when:$c, when:$e)>;
#endif

#ifndef BARE
def OLD : Op<"", (outs), (ins)>, Deprecated<FeatureBig> { let isCodeGenOnly = true; }
def : InstAlias<"old", (OLD)>;
def OLDER : Op<"older", (outs), (ins)>, Deprecated<FeatureBig> {
#ifdef OPERAND_FIRST
  // Then only an alias leads to a deprecated instruction.
  let isCodeGenOnly = true;
#endif
}
def : InstAlias<"across $d, $a", (MIXED All:$d, Low:$a)>;
def : InstAlias<"nop", (ADDN R0, R0, 0)>;
def : InstAlias<"pop r3", (ADDN R3, R3, 4)>;
def : TokenAlias<".w", ".word">;
def : MnemonicAlias<"plus", "add">;
def : MnemonicAlias<"times", "mul">, Requires<[HasMul]>;
def : MnemonicAlias<"put", "mov", "reversed">;
#endif

def Usual : AsmParserVariant { let Name = "usual"; }
def Reversed : AsmParserVariant { let Variant = 1; let Name = "reversed"; }
class KitParser : AsmParser {
  let ShouldEmitMatchRegisterAltName = true;
#ifndef BARE
  let AsmParserInstCleanup = "finish";
#endif
#ifdef OPERAND_FIRST
  let HasMnemonicFirst = false;
#endif
}
def Plain : KitParser;
def Near : KitParser { let ReportMultipleNearMisses = true; }
def Custom : KitParser {
  let OperandParserMethod = "parseAny";
  let CallCustomParserForAllOperands = true;
}
def KitInfo : InstrInfo;
def Kit : Target {
  let InstructionSet = KitInfo;
  let AssemblyParsers = [Plain, Near, Custom];
  let AssemblyParserVariants = [Usual, Reversed];
}
