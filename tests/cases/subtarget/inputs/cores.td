// A target with two processors whose models say nothing yet.
include "llvm/Target/Target.td"

def ToyInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInfo; }

class Plain : Instruction {
  let Namespace = "Toy";
  let OutOperandList = (outs);
  let InOperandList = (ins);
}
class Op<list<SchedReadWrite> uses> : Plain { let SchedRW = uses; }

let CompleteModel = false in {
  def Big : SchedMachineModel;
  def Small : SchedMachineModel;
}
def : ProcessorModel<"big", Big, []>;
def : ProcessorModel<"small", Small, []>;

class Takes<int cycles, list<ProcResourceKind> units = []> : SchedWriteRes<units> {
  let Latency = cycles;
}
def P : MCSchedPredicate<CheckImmOperand<0, 1>>;
def Q : MCSchedPredicate<CheckImmOperand<1, 2>>;
class Either<SchedPredicateBase test, list<SchedReadWrite> yes, list<SchedReadWrite> no>
    : SchedWriteVariant<[SchedVar<test, yes>, SchedVar<NoSchedPred, no>]>;
