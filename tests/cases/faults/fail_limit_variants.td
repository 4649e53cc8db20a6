// ARGS: -gen-subtarget
// DIFFERS: where this limit is checked, and the place of its error, are Tablewright's own.
include "../inputs/tiny.td"

def Core : SchedMachineModel { let CompleteModel = false; }
def : ProcessorModel<"core", Core, []>;
let SchedModel = Core in {
  def W0 : SchedWriteRes<[]>;
  foreach i = 1...40 in {
    defvar inner = [!cast<SchedWrite>("W" # !sub(i, 1))];
    def W#i : SchedWriteVariant<[SchedVar<SchedPredicate<"p" # i>, inner>,
                                 SchedVar<SchedPredicate<"q" # i>, inner>]>;
  }
}
def Nop : Op<(outs), (ins)>, Sched<[W40]>;

// EXPECTED
// err: fail_limit_variants.td:11:9: error: on 'Core', 'W12' takes a class past 4096 variants or 4096 writes [too-many-variants]
// err:     def W#i : SchedWriteVariant<[SchedVar<SchedPredicate<"p" # i>, inner>,
// err:         ^
