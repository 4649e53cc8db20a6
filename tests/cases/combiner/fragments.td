// ARGS: -gen-global-isel-combiner -combiners=Combiner
// DIFFERS: the reference runs a predicate of two permutations before their own checks.
// SHOW: GIM_Try
include "inputs/fragments.td"

// EXPECTED
// out:   /* 386 */ GIM_Try, /*Else*/GIMT_Encode4(458), // Rule 7: inferred (fragments.td:22): combine 3
// out:     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule3Enabled),
// out:     GIM_RecordRegType, /*MI*/0, /*Op*/0, /*Slot*/255, // -1
// out:     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 255, // -1
// out:     GIR_MakeTempReg, /*Temp*/1, 255, // -1
// out:     GIR_BuildConstant, /*Temp*/1, GIMT_Encode8(0),
// out:     GIR_MakeTempReg, /*Temp*/0, 255, // -1
// out:     GIR_BuildRootMI, GIMT_Encode2(TargetOpcode::G_SUB),
// out:     GIR_AddTempRegister, /*Out*/0, /*Temp*/0, GIMT_Encode2(RegState::Define),
// out:     GIR_AddSimpleTempRegister, /*Out*/0, /*Temp*/1,
// out:     GIR_RootToRootCopy, /*Op*/1, // x
// out:     GIR_SetMIFlags, /*Out*/0, GIMT_Encode4(MachineInstr::NoSWrap),
// out:     GIR_UnsetMIFlags, /*Out*/0, GIMT_Encode4(MachineInstr::NoUWrap),
// out:     GIR_BuildMI, /*Out*/1, GIMT_Encode2(Tiny::G_TINY_SWAP),
// out:     GIR_Copy, /*Out*/1, /*MI*/0, /*Op*/0, // d
// out:     GIR_AddSimpleTempRegister, /*Out*/1, /*Temp*/0,
// out:     GIR_AddImm8, /*Out*/1, 2,
// out:     GIR_EraseRootFromParent_Done,
// out:   GIM_Reject,
// out:   // 459: TargetOpcode::G_FREEZE
// out:   /* 459 */ GIM_Try, /*Else*/GIMT_Encode4(470), // Rule 6: with_data (fragments.td:20): combine 2
// out:     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule2Enabled),
// out:     GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner1),
// out:   GIM_Reject,
// out:   // 471: TargetOpcode::G_TRUNC
// out:   /* 471 */ GIM_Try, /*Else*/GIMT_Encode4(500), // Rule 2: nested (fragments.td:16): combine 1, alternative 0 of 'scaled', alternative 0 of 'small'
// out:     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule1Enabled),
// out:     GIM_RecordInsnIgnoreCopies, /*NewMI*/1, /*MI*/0, /*Op*/1,
// out:     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
// out:     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 4,
// out:     GIM_CheckCxxInsnPredicate, /*MI*/0, GIMT_Encode2(GICXXPred_MI_Predicate_GICombiner2),
// out:     GIM_CheckIsSafeToFold, /*Count*/1,
// out:     GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner0),
// out:   /* 500 */ GIM_Try, /*Else*/GIMT_Encode4(529), // Rule 3: nested (fragments.td:16): combine 1, alternative 0 of 'scaled', alternative 1 of 'small'
// out:     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule1Enabled),
// out:     GIM_RecordInsnIgnoreCopies, /*NewMI*/1, /*MI*/0, /*Op*/1,
// out:     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
// out:     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 4,
// out:     GIM_CheckCxxInsnPredicate, /*MI*/0, GIMT_Encode2(GICXXPred_MI_Predicate_GICombiner3),
// out:     GIM_CheckIsSafeToFold, /*Count*/1,
// out:     GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner0),
// out:   /* 529 */ GIM_Try, /*Else*/GIMT_Encode4(574), // Rule 4: nested (fragments.td:16): combine 1, alternative 1 of 'scaled', alternative 0 of 'small'
// out:     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule1Enabled),
// out:     GIM_RecordInsnIgnoreCopies, /*NewMI*/1, /*MI*/0, /*Op*/1,
// out:     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
// out:     GIM_CheckType, /*MI*/1, /*Op*/1, GILLT_s32,
// out:     GIM_RecordInsnIgnoreCopies, /*NewMI*/2, /*MI*/1, /*Op*/1,
// out:     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::COPY),
// out:     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 4,
// out:     GIM_CheckCxxInsnPredicate, /*MI*/0, GIMT_Encode2(GICXXPred_MI_Predicate_GICombiner4),
// out:     GIM_CheckCxxInsnPredicate, /*MI*/0, GIMT_Encode2(GICXXPred_MI_Predicate_GICombiner2),
// out:     GIM_CheckIsSafeToFold, /*Count*/2,
// out:     GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner0),
// out:   /* 574 */ GIM_Try, /*Else*/GIMT_Encode4(619), // Rule 5: nested (fragments.td:16): combine 1, alternative 1 of 'scaled', alternative 1 of 'small'
// out:     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule1Enabled),
// out:     GIM_RecordInsnIgnoreCopies, /*NewMI*/1, /*MI*/0, /*Op*/1,
// out:     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
// out:     GIM_CheckType, /*MI*/1, /*Op*/1, GILLT_s32,
// out:     GIM_RecordInsnIgnoreCopies, /*NewMI*/2, /*MI*/1, /*Op*/1,
// out:     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::COPY),
// out:     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 4,
// out:     GIM_CheckCxxInsnPredicate, /*MI*/0, GIMT_Encode2(GICXXPred_MI_Predicate_GICombiner4),
// out:     GIM_CheckCxxInsnPredicate, /*MI*/0, GIMT_Encode2(GICXXPred_MI_Predicate_GICombiner3),
// out:     GIM_CheckIsSafeToFold, /*Count*/2,
// out:     GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner0),
// out:   GIM_Reject,
// out:   // 620: TargetOpcode::G_SEXT
// out:   /* 620 */ GIM_Try, /*Else*/GIMT_Encode4(647), // Rule 1: as_root (fragments.td:12): combine 0, alternative 1 of 'extension'
// out:     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasMul),
// out:     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule0Enabled),
// out:     GIM_CheckCxxInsnPredicate, /*MI*/0, GIMT_Encode2(GICXXPred_MI_Predicate_GICombiner1),
// out:     GIM_CheckCxxInsnPredicate, /*MI*/0, GIMT_Encode2(GICXXPred_MI_Predicate_GICombiner0),
// out:     GIR_BuildRootMI, GIMT_Encode2(TargetOpcode::G_ANYEXT),
// out:     GIR_RootToRootCopy, /*Op*/0, // d
// out:     GIR_RootToRootCopy, /*Op*/1, // x
// out:     GIR_EraseRootFromParent_Done,
// out:   GIM_Reject,
// out:   // 648: TargetOpcode::G_ZEXT
// out:   /* 648 */ GIM_Try, /*Else*/GIMT_Encode4(671), // Rule 0: as_root (fragments.td:12): combine 0, alternative 0 of 'extension'
// out:     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasMul),
// out:     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule0Enabled),
// out:     GIM_CheckCxxInsnPredicate, /*MI*/0, GIMT_Encode2(GICXXPred_MI_Predicate_GICombiner0),
// out:     GIR_BuildRootMI, GIMT_Encode2(TargetOpcode::G_ANYEXT),
// out:     GIR_RootToRootCopy, /*Op*/0, // d
// out:     GIR_RootToRootCopy, /*Op*/1, // x
// out:     GIR_EraseRootFromParent_Done,
// out:   GIM_Reject,
// out: GIM_Reject,
// out:   };
// out:   return MatchTable0;
// out: }
// out: #undef GIMT_Encode2
// out: #undef GIMT_Encode4
// out: #undef GIMT_Encode8
