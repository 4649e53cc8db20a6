// A use counts against super-resources and groups. Advances, register files and queues.
// ARGS: -gen-subtarget
// SHOW: ToyWriteProcResTable[] =
// SHOW: ToyReadAdvanceTable[] =
// SHOW: BigSchedClasses[] =
// SHOW: BigProcResources[] =
// SHOW: BigExtraInfo =
include "inputs/cores.td"

def R0 : Register<"r0"> { let Namespace = "Toy"; }
def Regs : RegisterClass<"Toy", [i32], 32, (add R0)>;
def Work : SchedWrite;
def Load : SchedWrite;
def Operand1 : SchedRead;
def A : Op<[Work, ReadDefault, Operand1]>;
def B : Op<[Load, Work]>;
def Divider : ProcResourceKind;

let SchedModel = Big in {
  def Port2 : ProcResource<2>;
  def Port10 : ProcResource<1> { let BufferSize = 8; }
  def Adder : ProcResource<1> { let Super = Port2; }
  def BigDivider : ProcResourceUnits<Divider, 3>;
  def AnyPort : ProcResGroup<[Port2, Port10]>;
  def : WriteRes<Work, [Adder, Port10]> {
    let AcquireAtCycles = [0, 1];
    let ReleaseAtCycles = [2, 4];
    let NumMicroOps = 2;
    let SingleIssue = true;
  }
  def : WriteRes<Load, [AnyPort]> { let Latency = 5; let RetireOOO = true; }
  def : ReadAdvance<Operand1, 2, [Work, Load], [1]>;
  def Renamed : RegisterFile<64, [Regs], [2], [true], 4, true>;
  def : RetireControlUnit<128, 4>;
  def : LoadQueue<Port10>;
}

// EXPECTED
// out: extern const llvm::MCWriteProcResEntry ToyWriteProcResTable[] = {
// out:   {0, 0, 0}, // 0
// out:   {1, 2, 0}, // 1
// out:   {2, 4, 1}, // 2
// out:   {4, 2, 0}, // 3
// out:   {5, 4, 1}, // 4
// out:   {1, 2, 0}, // 5
// out:   {2, 5, 0}, // 6
// out:   {4, 2, 0}, // 7
// out:   {5, 4, 1} // 8
// out: };
// out: extern const llvm::MCReadAdvanceEntry ToyReadAdvanceTable[] = {
// out:   {0, 0, 0}, // 0
// out:   {1, 1, 2}, // 1
// out:   {1, 2, 3} // 2
// out: };
// out: static const llvm::MCSchedClassDesc BigSchedClasses[] = {
// out:   {DBGFIELD(1) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD(19) 2, true, true, false, 1, 4, 1, 1, 1, 2}, // 1 Work_ReadDefault_Operand1
// out:   {DBGFIELD(45) 3, true, true, true, 5, 4, 2, 2, 0, 0}, // 2 Load_Work
// out: };
// out: static const llvm::MCExtraProcessorInfo BigExtraInfo = {
// out:   128, // entries in the reorder buffer
// out:   4, // retired in a cycle
// out:   BigRegisterFiles, 2,
// out:   BigRegisterCosts, 1,
// out:   5, // the load queue's resource
// out:   0, // the store queue's resource
// out: };
// out: static const llvm::MCProcResourceDesc BigProcResources[] = {
// out:   {"InvalidUnit", 0, 0, 0, 0},
// out:   {"Adder", 1, 4, -1, nullptr}, // 1
// out:   {"AnyPort", 3, 0, -1, BigProcResourceSubUnits + 1}, // 2
// out:   {"BigDivider", 3, 0, -1, nullptr}, // 3
// out:   {"Port2", 2, 0, -1, nullptr}, // 4
// out:   {"Port10", 1, 0, 8, nullptr}, // 5
// out: };
