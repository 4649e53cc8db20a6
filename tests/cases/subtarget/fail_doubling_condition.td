// ARGS: -gen-subtarget
// DIFFERS: the reference would print 2 to the 40 tests.
include "../inputs/predicated.td"

def P0 : SchedPredicate<"MI->isCopy()">;
foreach i = 1...40 in
  def P#i : AllOfSchedPreds<!listsplat(!cast<SchedPredicateBase>("P" # !sub(i, 1)), 2)>;

let SchedModel = Core in {
  def Cheap : SchedWriteRes<[]>;
  def Choice : SchedWriteVariant<[SchedVar<P40, [Cheap]>]>;
  def : InstRW<[Choice], (instrs ADD)>;
}

// EXPECTED
// err: fail_doubling_condition.td:7:7: error: written out, 'P40' has more than 4096 parts [predicate-too-large]
// err:   def P#i : AllOfSchedPreds<!listsplat(!cast<SchedPredicateBase>("P" # !sub(i, 1)), 2)>;
// err:       ^
