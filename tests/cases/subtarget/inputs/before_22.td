// A little of all that -gen-subtarget writes in another way before LLVM 22.
include "../subtarget/inputs/cores.td"

def Long : SubtargetFeature<"long", "IsLong", "true", "">;
def Vector : SubtargetFeature<"vector", "HasVector", "true", "", [Long]>;
def Wide : HwMode<"+long,-vector", [Predicate<"Subtarget->isWide()">]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;

def Fetch : FuncUnit;
def Alu : InstrItinClass;
def Pipe : ProcessorItineraries<[Fetch], [], [InstrItinData<Alu, [InstrStage<1, [Fetch]>]>]>;
def : Processor<"piped", Pipe, [Vector]>;

def A : Plain { let Itinerary = Alu; }
def B : Plain;
def IsIdle : MCSchedPredicate<CheckAll<[
  CheckOpcode<[A, B]>, CheckNot<CheckOpcode<[A, B]>>, CheckInvalidRegOperand<1>]>>;
let SchedModel = Big in {
  def Quick : Takes<1>;
  def Slow : Takes<4>;
  def : InstRW<[Either<IsIdle, [Quick], [Slow]>, SchedReadAdvance<2, [Slow]>], (instrs A, B)>;
}
