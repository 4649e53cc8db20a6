// ARGS: -gen-global-isel-combiner -combiners=Combiner
// SHOW: ::getMatchTable
// DIFFERS: llvm-tblgen wants the second intrinsic to be the same as the first.
include "inputs/machine.td"

def vote_on_abs : Rule<(match (int_tiny_abs $t, $x), (int_tiny_vote $d, $t))>;
def Combiner : AllRules;

// EXPECTED
// out: const uint8_t *TinyCombiner::getMatchTable() const {
// out:   // 1 rules in 47 bytes. A number that starts a line is its offset.
// out:   constexpr static uint8_t MatchTable0[] = {
// out: /* 0 */ GIM_Try, /*Else*/GIMT_Encode4(46), // Rule 0: vote_on_abs (two_intrinsics.td:6): combine 0
// out:   GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule0Enabled),
// out:   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_INTRINSIC_CONVERGENT),
// out:   GIM_CheckNumOperands, /*MI*/0, 3,
// out:   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::tiny_vote),
// out:   GIM_RecordInsnIgnoreCopies, /*NewMI*/1, /*MI*/0, /*Op*/2,
// out:   GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_INTRINSIC),
// out:   GIM_CheckNumOperands, /*MI*/1, 3,
// out:   GIM_CheckIntrinsicID, /*MI*/1, /*Op*/1, GIMT_Encode2(Intrinsic::tiny_abs),
// out:   GIM_CheckIsSameOperandIgnoreCopies, /*MI*/1, /*Op*/0, /*AsMI*/0, /*AsOp*/2, // t
// out:   GIM_CheckIsSafeToFold, /*Count*/1,
// out:   GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner0),
// out: GIM_Reject,
// out:   };
// out:   return MatchTable0;
// out: }
// out: #undef GIMT_Encode2
// out: #undef GIMT_Encode4
// out: #undef GIMT_Encode8
