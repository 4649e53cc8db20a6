// A target made of the inputs on which llvm-tblgen's tables say something else than the
// description. finch.cpp asks the generated code, and meaning_test.cpp has the right answers.
include "llvm/Target/Target.td"
include "llvm/TableGen/SearchableTable.td"

def FinchInfo : InstrInfo;
def Finch : Target { let InstructionSet = FinchInfo; }
def Old : SubtargetFeature<"old", "IsOld", "true", "">;

// Registers. Their namespace, and that of the opcodes, is not the target's name.
let Namespace = "FN" in {
  foreach i = 0...3 in def w#i : SubRegIndex<32, !mul(i, 32)>;
  // The name that the first two together would get.
  def w0_w1 : SubRegIndex<8>;
  foreach i = 0...15 in def R#i : Register<"r"#i>;
  def Last : Register<"last">, DwarfRegNum<[7]>;
  def Between : Register<"between">, DwarfRegAlias<Last>;
  def Ahead : Register<"ahead">, DwarfRegAlias<Between>;
}
def Word : RegisterClass<"FN", [i32], 32, (sequence "R%u", 0, 15)>;
def Low : RegisterClass<"FN", [i32], 32, (sequence "R%u", 0, 7)>;
def P : RegisterTuples<[w0, w1], [(trunc Word, 15), (shl Word, 1)]>;
def Q : RegisterTuples<[w0, w1, w2, w3],
                       [(trunc Word, 13), (shl Word, 1), (shl Word, 2), (shl Word, 3)]>;
def Pair : RegisterClass<"FN", [i64], 64, (add P)>;
def EvenPair : RegisterClass<"FN", [i64], 64, (decimate P, 2)>;
def Quad : RegisterClass<"FN", [v4i32], 128, (add Q)>;
// The name of a class that is inferred, with other members.
def Pair_with_w0_in_Low : RegisterClass<"FN", [i32], 32, (add Last)> { let CopyCost = -256; }
defm : RemapAllTargetPseudoPointerOperands<Word>;

class Op<dag inputs = (ins Word:$a, i32imm:$n)> : Instruction {
  let Namespace = "FN";
  let OutOperandList = (outs Word:$d);
  let InOperandList = inputs;
  let hasSideEffects = false;
}
foreach name = ["ADDI", "CHOOSE", "PAIRED", "TWICE"] in def name : Op;
def ADD : Op<(ins Word:$a, Word:$b)> { let isCommutable = true; }
def RETIRED : Op, Deprecated<Old> { let UseLogicalOperandMappings = true; }

// Predicates.
class Function<string name, MCInstPredicate answer> : TIIPredicate<name, MCReturnStatement<answer>>;
def Dear : CheckFunctionPredicate<"isDear", "isDear">;
def : Function<"isCheap", CheckNot<Dear>>;
def : Function<"isNear", CheckNot<CheckFunctionPredicateWithTII<"isFar", "isFar">>>;
def : Function<"isNoAdd", CheckNot<CheckPseudo<[ADDI]>>>;
def : Function<"isPlain", CheckNot<CheckNonPortable<"MI.getOperand(2).getImm() == 5">>>;
def : Function<"isBig", CheckImmOperand<2, 0xffffffff>>;
def : Function<"isAboveLeast", CheckImmOperandGT<2, 0x8000000000000000>>;
def : Function<"isBoth", CheckImmOperand_s<2, "1 | 4">>;
let FunctionMapper = "lowBit" in def EvenInput : CheckInvalidRegOperand<1>;
def : Function<"hasEvenInput", EvenInput>;

def CheapAdd : Fusion<"cheap-add", "HasCheapAdd", "",
                      [FirstFusionPredicateWithMCInstPredicate<CheckNot<Dear>>, TieReg<0, 1>]> {
  let IsCommutable = true;
}
def InPlace : Fusion<"in-place", "HasInPlace", "", [FirstInstHasSameReg<0, 1>]> {
  let IsCommutable = true;
}

// Scheduling.
let CompleteModel = false in {
  def Big : SchedMachineModel;
  def Small : SchedMachineModel;
}
def : ProcessorModel<"big", Big, []>;
def : ProcessorModel<"small", Small, []>;

class Takes<int cycles> : SchedWriteRes<[]> { let Latency = cycles; }
def IsFive : MCSchedPredicate<CheckImmOperand<2, 5>>;
let SchedModel = Big in {
  def W1 : Takes<1>;
  def W10 : Takes<10>;
  def Thrice : WriteSequence<[W1, W10], 3>;
  def : InstRW<[SchedWriteVariant<[SchedVar<NotSchedPred<IsFive>, [W10]>,
                                   SchedVar<NoSchedPred, [W1]>]>], (instrs CHOOSE)>;
  def : InstRW<[Thrice], (instrs ADD)>;
  def : InstRW<[SchedWriteVariant<[SchedVar<NoSchedPred, [W1, W10]>]>], (instrs PAIRED)>;
  def : InstRW<[SchedWriteVariant<[SchedVar<NoSchedPred, [W1]>,
                                   SchedVar<MCSchedPredicate<TruePred>, [W10]>]>], (instrs TWICE)>;
  def : IsDepBreakingFunction<[DepBreakingClass<[ADD], TruePred, [1]>]>;
}

// Two classes whose names would be the same.
foreach name = ["In", "Out", "In_Out"] in def name : SchedWrite;
let SchedRW = [In, Out] in def APART : Op;
let SchedRW = [In_Out] in def JOINED : Op;
let SchedModel = Big in foreach write = [In, Out, In_Out] in def : WriteRes<write, []>;

// Itineraries. Right has another position in the second set.
foreach unit = ["Left", "Right"] in def unit : FuncUnit;
def Short : Bypass;
foreach name = ["Alu", "Mul"] in def name : InstrItinClass;
let Itinerary = Alu in def ALU : Op;
let Itinerary = Mul in def MUL : Op;
def Wide : ProcessorItineraries<[Left, Right], [Short], [
  InstrItinData<Alu, [InstrStage<1, [Left]>, InstrStage<1, []>], [3], [NoBypass, NoBypass]>,
  InstrItinData<Mul, [InstrStage<1, [Right]>], [3, 1], [Short, Short]>]>;
def Narrow : ProcessorItineraries<[Right], [], [InstrItinData<Alu, [InstrStage<1, [Right]>]>]>;
def Unused : InstrItinClass;
let PacketizerNamespace = "Idle" in
def Idle : ProcessorItineraries<[Left], [], [InstrItinData<Unused, [InstrStage<1, [Left]>]>]>;
def : Processor<"wide", Wide, []>;
def : Processor<"narrow", Narrow, []>;
def : Processor<"idle", Idle, []>;

// A table whose key mixes generic opcodes with the target's.
class Row<Instruction i, bits<8> v> { Instruction Op = i; bits<8> Value = v; }
def : Row<ADD, 4>;
def : Row<PHI, 1>;
def : Row<COPY, 3>;
def : Row<INLINEASM, 2>;
def Rows : GenericTable {
  let FilterClass = "Row";
  let Fields = ["Op", "Value"];
  let PrimaryKey = ["Op"];
  let PrimaryKeyName = "findRow";
}
