// What Wren's instructions cost on its two in-order cores.
//
//   wren1  issues one instruction a cycle, shifts in two steps, and has no multiplier.
//   wren2  issues two, one of which may use memory. It knows that `xor r, a, a` is zero without
//          waiting for `a`.

//--- Kinds of work

def WriteAlu : SchedWrite;
def WriteCancel : SchedWrite;  // Arithmetic that gives zero if its operands are one register.
def WriteShift : SchedWrite;
def WriteMul : SchedWrite;
def WriteLoad : SchedWrite;
def WriteStore : SchedWrite;
def WriteBranch : SchedWrite;
def ReadStoreData : SchedRead;

multiclass WrenWork {
  def : InstRW<[WriteAlu], (instregex "(ADD|AND|OR|SLT)I?$", "XORI$", "MOV(I|HI)?$", "COPY$")>;
  def : InstRW<[WriteCancel], (instrs SUB, XOR)>;
  def : InstRW<[WriteShift], (instrs SHL, SHR)>;
  def : InstRW<[WriteMul], (instrs MUL)>;
  def : InstRW<[WriteLoad], (instregex "LD[BHW]$", "RELOAD$")>;
  def : InstRW<[WriteStore, ReadStoreData], (instregex "ST[BHW]$")>;
  def : InstRW<[WriteBranch], (instrs BEQ, BNE, BLT, BGE, JAL, JALR, CALL, JMP, RET)>;
}

class WrenModel<int width, int load_latency, int mispredict_penalty> : SchedMachineModel {
  let IssueWidth = width;
  let MicroOpBufferSize = 0;  // Both cores run in order.
  let LoadLatency = load_latency;
  let MispredictPenalty = mispredict_penalty;
  let CompleteModel = false;
}

//--- wren1

def Wren1Model : WrenModel<1, 2, 2>;

let SchedModel = Wren1Model in {
  def Wren1Pipe : ProcResource<1> { let BufferSize = 0; }

  defm : WrenWork;
  def : WriteRes<WriteAlu, [Wren1Pipe]>;
  def : WriteRes<WriteCancel, [Wren1Pipe]>;
  def : WriteRes<WriteShift, [Wren1Pipe]> { let Latency = 2; let ReleaseAtCycles = [2]; }
  def : WriteRes<WriteMul, []> { let Unsupported = true; }
  def : WriteRes<WriteLoad, [Wren1Pipe]> { let Latency = 2; }
  def : WriteRes<WriteStore, [Wren1Pipe]>;
  def : WriteRes<WriteBranch, [Wren1Pipe]>;
  def : ReadAdvance<ReadStoreData, 0>;
}

//--- wren2

def Wren2Model : WrenModel<2, 3, 4>;

def SameSources : MCSchedPredicate<CheckSameRegOperand<1, 2>>;

let SchedModel = Wren2Model in {
  let BufferSize = 0 in {
    def Wren2Main : ProcResource<1>;  // Also shifts, multiplies and branches.
    def Wren2Second : ProcResource<1>;
    def Wren2Memory : ProcResource<1>;
  }
  def Wren2Alu : ProcResGroup<[Wren2Main, Wren2Second]>;

  defm : WrenWork;
  def : WriteRes<WriteAlu, [Wren2Alu]>;
  def : WriteRes<WriteShift, [Wren2Main]>;
  def : WriteRes<WriteMul, [Wren2Main]> { let Latency = 4; let ReleaseAtCycles = [2]; }
  def : WriteRes<WriteLoad, [Wren2Memory]> { let Latency = 3; }
  def : WriteRes<WriteStore, [Wren2Memory]>;
  def : WriteRes<WriteBranch, [Wren2Main]> { let EndGroup = true; }
  // A store needs its data a cycle after its address.
  def : ReadAdvance<ReadStoreData, 1>;

  def Wren2WriteZero : SchedWriteRes<[]> { let Latency = 0; }
  def Wren2WriteCancel : SchedWriteVariant<[
    SchedVar<SameSources, [Wren2WriteZero]>,
    SchedVar<NoSchedPred, [WriteAlu]>,
  ]>;
  def : SchedAlias<WriteCancel, Wren2WriteCancel>;
}
