// A small target with one scheduling model, for cases about predicates.
include "../inputs/tiny.td"

defm : RemapAllTargetPseudoPointerOperands<Reg>;

let Namespace = "Tiny" in
  def FLAGS : Register<"flags">;

let hasSideEffects = false, mayLoad = false, mayStore = false in {
  let isCommutable = true in
    def ADD : Op<(outs Reg:$d), (ins Reg:$a, Reg:$b)>;
  let Constraints = "$a = $d" in
    def XOR : Op<(outs Reg:$d), (ins Reg:$a, Reg:$b)>;
  def ADDI : Op<(outs Reg:$d), (ins Reg:$a, i32imm:$n)>;
  def LOAD : Op<(outs Reg:$d), (ins mem:$from)>;
  def PUSH : Op<(outs), (ins Reg:$first, variable_ops)>;
}

class Model : SchedMachineModel { let CompleteModel = false; }
def Core : Model;
def Turbo : SubtargetFeature<"turbo", "HasTurbo", "true", "">;
def : ProcessorModel<"core", Core, []>;
def : ProcessorModel<"core-turbo", Core, [], [Turbo]>;

class Function<string name, MCInstPredicate answer> : TIIPredicate<name, MCReturnStatement<answer>>;
class Second<string name, MCInstPredicate test>
    : Fusion<name, "Has" # name, "", [SecondFusionPredicateWithMCInstPredicate<test>]>;
