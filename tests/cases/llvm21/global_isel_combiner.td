// Joined flags are shifted as one, and neighbours share no C++ that reads their own matches.
// ARGS: -gen-global-isel-combiner -combiners=Combiner
// DIFFERS: the reference shifts only the last flag, and runs the C++ before `$t` is matched.
// SHOW: bool testMOPredicate_MO
// SHOW: MatchTable0[]
include "../combiner/inputs/machine.td"

def Negations : GICombinePatFrag<(outs root:$d), (ins $x), !foreach(op, [G_FNEG, G_FABS],
  (pattern (op $t, $x), (G_FNEG $d, $t, (MIFlags FmNoNans, FmNsz)), [{ return isCheap(${x}); }]))>;
def drop : Rule<(match (Negations $d, $x))>;
def Combiner : Pass<[drop]>;

// EXPECTED
// out: bool testMOPredicate_MO(unsigned PredicateID, const MachineOperand &MO, const MatcherState &State) const override;
// out: bool testSimplePredicate(unsigned PredicateID) const override;
// out: bool runCustomAction(unsigned FnID, const MatcherState &State,
// out:                      NewMIVector &OutMIs) const override;
// out:   constexpr static uint8_t MatchTable0[] = {
// out: /* 0 */ GIM_Try, /*Else*/GIMT_Encode4(66),
// out:   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_FNEG),
// out:   GIM_MIFlags, /*MI*/0, GIMT_Encode4((MachineInstr::FmNoNans | MachineInstr::FmNsz)),
// out:   /* 15 */ GIM_Try, /*Else*/GIMT_Encode4(40), // Rule 1: drop (global_isel_combiner.td:10): combine 0, alternative 1 of 'Negations'
// out:     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule0Enabled),
// out:     GIM_RecordInsnIgnoreCopies, /*NewMI*/1, /*MI*/0, /*Op*/1,
// out:     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FABS),
// out:     GIM_CheckCxxInsnPredicate, /*MI*/0, GIMT_Encode2(GICXXPred_MI_Predicate_GICombiner0),
// out:     GIM_CheckIsSafeToFold, /*Count*/1,
// out:     GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner0),
// out:   /* 40 */ GIM_Try, /*Else*/GIMT_Encode4(65), // Rule 0: drop (global_isel_combiner.td:10): combine 0, alternative 0 of 'Negations'
// out:     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule0Enabled),
// out:     GIM_RecordInsnIgnoreCopies, /*NewMI*/1, /*MI*/0, /*Op*/1,
// out:     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
// out:     GIM_CheckCxxInsnPredicate, /*MI*/0, GIMT_Encode2(GICXXPred_MI_Predicate_GICombiner0),
// out:     GIM_CheckIsSafeToFold, /*Count*/1,
// out:     GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner0),
// out:   GIM_Reject,
// out: GIM_Reject,
// out:   };
// out:   return MatchTable0;
// out: }
// out: #undef GIMT_Encode2
// out: #undef GIMT_Encode4
// out: #undef GIMT_Encode8
