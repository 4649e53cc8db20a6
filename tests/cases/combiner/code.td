// ARGS: -gen-global-isel-combiner -combiners=Combiner
// SHOW: ::runCustomAction
// Rules whose `apply` is C++, and the options that turn rules off.
include "inputs/machine.td"

def by_opcode : GICombineRule<(defs root:$mi, int64_matchinfo:$amount),
  (match (wip_match_opcode G_SHL, G_TINY_SWAP, G_ADD):$mi, [{ return find(*${mi}, ${amount}); }]),
  (apply [{ shift(*${mi}, ${amount}); }])>;
def in_one_piece : GICombineRule<(defs root:$d),
  (combine (G_SUB $t, $x, $y):$inner, (G_ADD $d, $t, $y), [{ return undo(*${inner}, ${x}); }])>;
def escapes : Rule<(match (G_XOR $d, $x, $x)), (apply [{ log("\$\\n"); }], [{ zero(${d}); }])> {
  let Predicates = [Always, HasMul];
}
// These two share their code.
def twin_a : Rule<(match (G_AND $d, $x, 0))>;
def twin_b : Rule<(match (G_OR $d, $x, (i64 -1)))>;

def twins : GICombineGroup<[twin_a, twin_b]>;
def Combiner : Pass<[by_opcode, in_one_piece, escapes, twins]> {
  let CombineAllMethodName = "tryAll";
}

// EXPECTED
// out: bool TinyCombiner::runCustomAction(unsigned ApplyID, const MatcherState &State, NewMIVector &OutMIs) const {
// out:   Helper.getBuilder().setInstrAndDebugLoc(*State.MIs[0]);
// out:   switch (ApplyID) {
// out:     case GICXXCustomAction_GICombiner0: {
// out:       int64_t GIMatchData_amount;
// out:       if (![&]() {
// out:         return find(*State.MIs[0], GIMatchData_amount);
// out:       }()) {
// out:         return false;
// out:       }
// out:       shift(*State.MIs[0], GIMatchData_amount);
// out:       return true;
// out:     }
// out:     case GICXXCustomAction_GICombiner1: {
// out:       return undo(*State.MIs[1], State.MIs[1]->getOperand(1));
// out:       return true;
// out:     }
// out:     case GICXXCustomAction_GICombiner2: {
// out:       log("$\n");
// out:       zero(State.MIs[0]->getOperand(0));
// out:       return true;
// out:     }
// out:     case GICXXCustomAction_GICombiner3: {
// out:       change();
// out:       return true;
// out:     }
// out:   }
// out:   llvm_unreachable("the table names a combine that does not exist");
// out: }
