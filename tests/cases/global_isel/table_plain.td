// The rules of table_switches.td, one after another, each with all its checks.
// ARGS: -gen-global-isel -optimize-match-table=false -instrument-gisel-coverage
// SHOW: Rule 2:
include "inputs/table_rules.td"

// EXPECTED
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
