// ARGS: -gen-global-isel-combiner -combiners=Combiner -gicombiner-debug-cxxpreds
// SHOW: ::testMIPredicate_MI
include "inputs/fragments.td"

// EXPECTED
// out: bool TinyCombiner::testMIPredicate_MI(unsigned PredicateID, const MachineInstr &MI, const MatcherState &State) const {
// out:   switch (PredicateID) {
// out:     case GICXXPred_MI_Predicate_GICombiner0: {
// out:       // Alternatives: as_root.match.0[0]
// out:       return isCheap(State.MIs[0]->getOperand(1));
// out:       llvm_unreachable("GICombiner0 gave no answer");
// out:     }
// out:     case GICXXPred_MI_Predicate_GICombiner1: {
// out:       // Alternatives: as_root.match.0[1]
// out:       return isPositive(State.MIs[0]->getOperand(1), *State.MIs[0]);
// out:       llvm_unreachable("GICombiner1 gave no answer");
// out:     }
// out:     case GICXXPred_MI_Predicate_GICombiner2: {
// out:       // Alternatives: as_root.match.0[1]
// out:       return isCheap(State.MIs[0]->getOperand(1));
// out:       llvm_unreachable("GICombiner2 gave no answer");
// out:     }
// out:     case GICXXPred_MI_Predicate_GICombiner3: {
// out:       // Alternatives: scale[0], test[0]
// out:       return isByte(State.MIs[0]->getOperand(1));
// out:       llvm_unreachable("GICombiner3 gave no answer");
// out:     }
// out:     case GICXXPred_MI_Predicate_GICombiner4: {
// out:       // Alternatives: scale[0], test[1]
// out:       return isHalf(State.MIs[0]->getOperand(1));
// out:       llvm_unreachable("GICombiner4 gave no answer");
// out:     }
// out:     case GICXXPred_MI_Predicate_GICombiner5: {
// out:       // Alternatives: scale[1], test[0]
// out:       return 4 < 32;
// out:       llvm_unreachable("GICombiner5 gave no answer");
// out:     }
// out:     case GICXXPred_MI_Predicate_GICombiner6: {
// out:       // Alternatives: scale[1], test[0]
// out:       return isByte(State.MIs[0]->getOperand(1));
// out:       llvm_unreachable("GICombiner6 gave no answer");
// out:     }
// out:     case GICXXPred_MI_Predicate_GICombiner7: {
// out:       // Alternatives: scale[1], test[1]
// out:       return 4 < 32;
// out:       llvm_unreachable("GICombiner7 gave no answer");
// out:     }
// out:     case GICXXPred_MI_Predicate_GICombiner8: {
// out:       // Alternatives: scale[1], test[1]
// out:       return isHalf(State.MIs[0]->getOperand(1));
// out:       llvm_unreachable("GICombiner8 gave no answer");
// out:     }
// out:   }
// out:   llvm_unreachable("the table names no such predicate");
// out:   return false;
// out: }
