// A little X86, with one of each way in which its models are written.
include "llvm/Target/Target.td"

def Info : InstrInfo;
def X86 : Target { let InstructionSet = Info; }

let Namespace = "X86" in {
  foreach name = ["RBX", "RCX", "RDX", "RSI", "RDI", "EFLAGS"] in def name : Register<name>;
  foreach i = 0...5 in def XMM#i : Register<"xmm"#i>;
}
def GR64 : RegisterClass<"X86", [i64], 64, (add RBX, RCX, RDX, RSI, RDI)>;
def VR128 : RegisterClass<"X86", [v4i32], 128, (sequence "XMM%u", 0, 5)>;
def i64mem : Operand<i64> { let MIOperandInfo = (ops GR64, i8imm, GR64, i32imm, GR64); }

class Foldable : SchedWrite { SchedWrite Folded; }
foreach name = ["Alu", "Aes", "Add", "Mul", "Div", "Shift", "Convert", "Wide"] in {
  def Write#name#Ld : SchedWrite;
  def Write#name : Foldable { let Folded = !cast<SchedWrite>("Write"#name#"Ld"); }
}
foreach name = ["Cross", "Load"] in def Write#name : SchedWrite;
def ReadAfterVecXLd : SchedRead;

class Op<dag outputs, dag inputs, list<SchedReadWrite> costs> : Instruction {
  let Namespace = "X86";
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let SchedRW = costs;
  let hasSideEffects = false;
  let mayLoad = false;
  let mayStore = false;
}
class Loads { bit mayLoad = true; }
class Unary<SchedWrite write> : Op<(outs VR128:$d), (ins VR128:$a), [write]>;
class Binary<SchedWrite write> : Op<(outs VR128:$d), (ins VR128:$a, VR128:$b), [write]>;
multiclass BothForms<Foldable write> {
  def rr : Binary<write>;
  def rm : Op<(outs VR128:$d), (ins VR128:$a, i64mem:$m), [write.Folded, ReadAfterVecXLd]>, Loads;
}

foreach name = ["AESIMC", "VAESIMC"] in {
  def name#rr : Unary<WriteAes>;
  def name#rm : Op<(outs VR128:$d), (ins i64mem:$m), [WriteAesLd]>, Loads;
}
let isCommutable = true in defm MULPS : BothForms<WriteMul>;
defm PSLLD : BothForms<WriteShift>;
foreach name = ["CEILr", "FLOORr", "ROUNDr"] in def name : Unary<WriteAdd>;
foreach name = ["SQRTPSr", "RCPPSr"] in def name : Unary<WriteDiv>;
foreach name = ["PERMAr", "PERMBr", "PERMCr", "SHUFAr", "SHUFBr", "SHUFCr", "BLENDr"] in
  def name : Unary<WriteAlu>;
def CVTSD2SIrr : Op<(outs GR64:$d), (ins VR128:$a), [WriteConvert]>;
def CVTSD2SIrm : Op<(outs GR64:$d), (ins i64mem:$m), [WriteConvertLd]>, Loads;
def MOVMSKPSrr : Op<(outs GR64:$d), (ins VR128:$a), [WriteCross]>;
def MOVDI2PDIrr : Op<(outs VR128:$d), (ins GR64:$a), [WriteCross]>;
def INSERTrr : Op<(outs VR128:$d), (ins VR128:$a, GR64:$b), [WriteCross]>;
let isCommutable = true in
  def MULPSrrk : Op<(outs VR128:$d), (ins VR128:$a, VR128:$b, VR128:$c), [WriteDiv]>;
def MOVAPSrm : Op<(outs VR128:$d), (ins i64mem:$m), [WriteLoad]>, Loads;
def MULXr : Op<(outs GR64:$low, GR64:$high), (ins GR64:$a), [WriteWide]>;
let Defs = [EFLAGS] in def NEG64r : Op<(outs GR64:$d), (ins GR64:$a), [WriteAlu]>;
let Uses = [EFLAGS] in def SETCCr : Op<(outs GR64:$d), (ins), [WriteAlu]>;

def Model : SchedMachineModel {
  let IssueWidth = 4;
  let LoadLatency = 6;
  let CompleteModel = false;
}
def : ProcessorModel<"swift", Model, []>;
def : ProcessorModel<"swifter", Model, []>;
def : ProcessorModel<"plain", NoSchedModel, []>;

let SchedModel = Model in {

def SwPort0 : ProcResource<1>;
def SwPort1 : ProcResource<1>;
def SwPort01 : ProcResGroup<[SwPort0, SwPort1]>;
def SwLoad : ProcResource<2>;

def : ReadAdvance<ReadAfterVecXLd, 6>;

multiclass Pair<Foldable write, list<ProcResourceKind> ports, int latency, list<int> cycles = [1]> {
  def : WriteRes<write, ports> {
    let Latency = latency;
    let ReleaseAtCycles = cycles;
  }
  def : WriteRes<write.Folded, !listconcat([SwLoad], ports)> {
    let Latency = !add(latency, 6);
    let ReleaseAtCycles = !listconcat([1], cycles);
  }
}

defm : Pair<WriteAlu, [SwPort01], 1>;
defm : Pair<WriteAdd, [SwPort01], 3>;
defm : Pair<WriteMul, [SwPort01], 5>; // Products.
defm : Pair<WriteDiv, [SwPort0], 11, [4]>;
defm : Pair<WriteShift, [SwPort0], 4>;
defm : Pair<WriteConvert, [SwPort0], 2>; // Conversions.
defm : Pair<WriteWide, [SwPort1], 3>;
def : WriteRes<WriteCross, [SwPort0]>;
def : WriteRes<WriteLoad, [SwLoad]> { let Latency = 6; }
def : WriteRes<WriteAes, [SwPort0]> {
  let Latency = 8;
}
def : WriteRes<WriteAesLd, [SwPort0, SwLoad]> {
  let Latency = !add(Model.LoadLatency, 8);
}

def SwWritePerm : SchedWriteRes<[SwPort1]> { let Latency = 3; }
def : InstRW<[SwWritePerm], (instregex "PERM[A-C]r")>;
def : InstRW<[SwWritePerm], (instrs SHUFAr, SHUFBr,
                                    SHUFCr)>;

} // SchedModel
