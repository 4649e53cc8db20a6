// The rules of table_switches.td, one after another, each with all its checks.
// ARGS: -gen-global-isel -optimize-match-table=false -instrument-gisel-coverage
// SHOW: rules in
include "inputs/table_rules.td"

// EXPECTED
// out:   // 5 rules in 242 bytes. A number that starts a line is its offset.
// out:   constexpr static uint8_t MatchTable0[] = {
// out: /* 0 */ GIM_Try, /*Else*/GIMT_Encode4(72), // Rule 4: table_rules.td:16
// out:   GIM_CheckNumOperands, /*MI*/0, 3,
// out:   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_SUB),
// out:   GIM_RootCheckType, /*Op*/0, GILLT_s32,
// out:   GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::WordsRegClassID),
// out:   GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:   GIM_RootCheckType, /*Op*/2, GILLT_s32,
// out:   GIM_RecordInsn, /*NewMI*/1, /*MI*/0, /*Op*/2,
// out:   GIM_CheckNumOperands, /*MI*/1, 3,
// out:   GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
// out:   GIM_CheckType, /*MI*/1, /*Op*/0, GILLT_s32,
// out:   GIM_CheckType, /*MI*/1, /*Op*/1, GILLT_s32,
// out:   GIM_CheckType, /*MI*/1, /*Op*/2, GILLT_s32,
// out:   GIM_CheckIsSafeToFold, /*Count*/1,
// out:   GIR_BuildRootMI, GIMT_Encode2(Toy::MADD),
// out:   GIR_RootToRootCopy, /*Op*/0, // result 0
// out:   GIR_Copy, /*Out*/0, /*MI*/1, /*Op*/1, // a
// out:   GIR_Copy, /*Out*/0, /*MI*/1, /*Op*/2, // b
// out:   GIR_RootToRootCopy, /*Op*/1, // c
// out:   GIR_RootConstrainSelectedInstOperands,
// out:   GIR_Coverage, GIMT_Encode4(4),
// out:   GIR_EraseRootFromParent_Done,
// out: /* 72 */ GIM_Try, /*Else*/GIMT_Encode4(124), // Rule 0: AddInFloats (table_rules.td:14)
// out:   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloats),
// out:   GIM_CheckNumOperands, /*MI*/0, 3,
// out:   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_ADD),
// out:   GIM_RootCheckType, /*Op*/0, GILLT_s32,
// out:   GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::FloatsRegClassID),
// out:   GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:   GIM_RootCheckRegBankForClass, /*Op*/1, GIMT_Encode2(Toy::FloatsRegClassID),
// out:   GIM_RootCheckType, /*Op*/2, GILLT_s32,
// out:   GIM_RootCheckRegBankForClass, /*Op*/2, GIMT_Encode2(Toy::FloatsRegClassID),
// out:   GIR_BuildRootMI, GIMT_Encode2(Toy::ADDF),
// out:   GIR_RootToRootCopy, /*Op*/0, // result 0
// out:   GIR_RootToRootCopy, /*Op*/2, // b
// out:   GIR_RootToRootCopy, /*Op*/1, // a
// out:   GIR_RootConstrainSelectedInstOperands,
// out:   GIR_Coverage, GIMT_Encode4(0),
// out:   GIR_EraseRootFromParent_Done,
// out: /* 124 */ GIM_Try, /*Else*/GIMT_Encode4(161), // Rule 1: AddLongs (table_rules.td:11)
// out:   GIM_CheckNumOperands, /*MI*/0, 3,
// out:   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_ADD),
// out:   GIM_RootCheckType, /*Op*/0, GILLT_s64,
// out:   GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::LongsRegClassID),
// out:   GIM_RootCheckType, /*Op*/1, GILLT_s64,
// out:   GIM_RootCheckType, /*Op*/2, GILLT_s64,
// out:   GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::ADDX),
// out:   GIR_RootConstrainSelectedInstOperands,
// out:   GIR_Coverage, GIMT_Encode4(1),
// out:   GIR_Done,
// out: /* 161 */ GIM_Try, /*Else*/GIMT_Encode4(198), // Rule 2: AddWords (table_rules.td:12)
// out:   GIM_CheckNumOperands, /*MI*/0, 3,
// out:   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_ADD),
// out:   GIM_RootCheckType, /*Op*/0, GILLT_s32,
// out:   GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::WordsRegClassID),
// out:   GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:   GIM_RootCheckType, /*Op*/2, GILLT_s32,
// out:   GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::ADDW),
// out:   GIR_RootConstrainSelectedInstOperands,
// out:   GIR_Coverage, GIMT_Encode4(2),
// out:   GIR_Done,
// out: /* 198 */ GIM_Try, /*Else*/GIMT_Encode4(241), // Rule 3: table_rules.td:15
// out:   GIM_CheckNumOperands, /*MI*/0, 3,
// out:   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_MUL),
// out:   GIM_RootCheckType, /*Op*/0, GILLT_s32,
// out:   GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::WordsRegClassID),
// out:   GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:   GIM_RootCheckType, /*Op*/2, GILLT_s32,
// out:   GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::MULW),
// out:   GIR_AddImplicitDef, /*Out*/0, GIMT_Encode2(Toy::FLAGS), GIMT_Encode2(RegState::Dead),
// out:   GIR_RootConstrainSelectedInstOperands,
// out:   GIR_Coverage, GIMT_Encode4(3),
// out:   GIR_Done,
// out: GIM_Reject,
// out:   };
// out:   return MatchTable0;
// out: }
// out: #undef GIMT_Encode2
// out: #undef GIMT_Encode4
// out: #undef GIMT_Encode8
