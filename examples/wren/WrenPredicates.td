// Conditions on Wren's instructions, and wren3, a processor whose costs depend on them. A check of
// an operand comes after the check of the opcode that says what kind of operand is there.

//--- Functions of WrenInstrInfo, and of the namespace Wren_MC

class CheckIsZeroRegister<int index> : CheckRegOperand<index, ZERO>;

def IsCopy : TIIPredicate<"isCopy", MCOpcodeSwitchStatement<[
  MCOpcodeSwitchCase<[ADDI, ORI, XORI], MCReturnStatement<CheckZeroOperand<2>>>,
  MCOpcodeSwitchCase<[ADD, OR, XOR], MCReturnStatement<
    CheckAny<[CheckIsZeroRegister<1>, CheckIsZeroRegister<2>]>>>],
  MCReturnStatement<CheckPseudo<[MOV]>>>>;

def IsStackAccess : TIIPredicate<"isStackAccess", MCReturnStatement<CheckAll<[
  CheckOpcode<[LDB, LDH, LDW, STB, STH, STW]>,
  CheckValidRegOperand<1>,
  CheckRegOperand<1, SP>,
  CheckIsImmOperand<2>,
  CheckImmOperandRange<2, 0, 255>]>>>;

def HasThreeRegisters : TIIPredicate<"hasThreeRegisters", MCReturnStatement<CheckAll<[
  CheckNumOperands<3>, CheckIsRegOperand<0>, CheckIsRegOperand<1>, CheckIsRegOperand<2>]>>>;

// These depend on the back end's own C++, so `tablewright show` may have to say "unknown".
let FunctionMapper = "Wren::isSmall" in
  def HasSmallImmediate : CheckImmOperandSimple<2>;
let FunctionMapper = "Wren::bankOf" in
  def WritesUpperBank : CheckRegOperandSimple<0>;

def IsShortForm : TIIPredicate<"isShortForm", MCReturnStatement<CheckAll<[
  CheckOpcode<[ADDI, ANDI]>,
  CheckSameRegOperand<0, 1>,
  CheckNot<WritesUpperBank>,
  CheckAny<[HasSmallImmediate, CheckImmOperand_s<2, "Wren::ByteMask">]>]>>>;

def IsFarCall : TIIPredicate<"isFarCall", MCReturnStatement<CheckAll<[
  CheckOpcode<[JAL]>,
  CheckNot<CheckIsZeroRegister<0>>,
  CheckAny<[CheckFunctionPredicate<"Wren::leavesPage", "Wren::leavesPage">,
            CheckNonPortable<"Wren::AllCallsAreFar">]>]>>>;

//--- wren3 renames its registers

def Wren3Model : SchedMachineModel {
  let IssueWidth = 2;
  let MicroOpBufferSize = 16;
  let CompleteModel = false;
}

let SchedModel = Wren3Model in {
  def Wren3Alu : ProcResource<2>;
  def Wren3Memory : ProcResource<1>;

  def Wren3Renamed : SchedWriteRes<[]> { let Latency = 0; }
  def Wren3Arithmetic : SchedWriteRes<[Wren3Alu]>;
  def Wren3StackLoad : SchedWriteRes<[Wren3Memory]> { let Latency = 2; }
  def Wren3Load : SchedWriteRes<[Wren3Alu, Wren3Memory]> {
    let Latency = 4;
    let NumMicroOps = 2;
  }

  defvar SameInputs = CheckSameRegOperand<1, 2>;
  def Wren3ClearsResult : MCSchedPredicate<CheckAll<[CheckOpcode<[SUB, XOR]>, SameInputs]>>;

  def Wren3ArithmeticOrRenamed : SchedWriteVariant<[
    SchedVar<Wren3ClearsResult, [Wren3Renamed]>,
    SchedVar<MCSchedPredicate<IsCopy>, [Wren3Renamed]>,
    SchedVar<NoSchedPred, [Wren3Arithmetic]>]>;
  def : InstRW<[Wren3ArithmeticOrRenamed], (instregex "(ADD|OR|XOR)I?$", "SUB$")>;
  def : InstRW<[Wren3Arithmetic], (instregex "(AND|SLT)I?$", "SH[LR]$", "MOVHI$")>;

  def Wren3AnyLoad : SchedWriteVariant<[
    SchedVar<MCSchedPredicate<IsStackAccess>, [Wren3StackLoad]>,
    SchedVar<NoSchedPred, [Wren3Load]>]>;
  def : InstRW<[Wren3AnyLoad], (instrs LDB, LDH, LDW)>;

  def : IsZeroIdiomFunction<[DepBreakingClass<[SUB, XOR], SameInputs>,
                             DepBreakingClass<[ANDI], CheckZeroOperand<2>>]>;
  def : IsDepBreakingFunction<[DepBreakingClass<[SLT], SameInputs>]>;
  def : IsOptimizableRegisterMove<[InstructionEquivalenceClass<[ADDI, OR], IsCopy>]>;
}

def : ProcessorModel<"wren3", Wren3Model, [FeatureMul]>;
