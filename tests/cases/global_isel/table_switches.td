// Rules fall under a switch on the opcode and one on the result's type, and share their other types.
// ARGS: -gen-global-isel
// SHOW: rules in
include "inputs/table_rules.td"

// EXPECTED
// out:   // 5 rules in 212 bytes. A number that starts a line is its offset.
// out:   constexpr static uint8_t MatchTable0[] = {
// out: /* 0 */ GIM_SwitchOpcode, /*MI*/0, /*From*/GIMT_Encode2(55), /*Below*/GIMT_Encode2(58), /*Else*/GIMT_Encode4(211),
// out:   GIMT_Encode4(22), // TargetOpcode::G_ADD
// out:   GIMT_Encode4(125), // TargetOpcode::G_SUB
// out:   GIMT_Encode4(179), // TargetOpcode::G_MUL
// out:   // 22: TargetOpcode::G_ADD
// out:   /* 22 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*From*/GIMT_Encode2(0), /*Below*/GIMT_Encode2(2), /*Else*/GIMT_Encode4(124),
// out:     GIMT_Encode4(41), // GILLT_s32
// out:     GIMT_Encode4(101), // GILLT_s64
// out:     // 41: GILLT_s32
// out:     /* 41 */ GIM_Try, /*Else*/GIMT_Encode4(100),
// out:       GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:       GIM_RootCheckType, /*Op*/2, GILLT_s32,
// out:       /* 52 */ GIM_Try, /*Else*/GIMT_Encode4(83), // Rule 0: AddInFloats (table_rules.td:14)
// out:         GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloats),
// out:         GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::FloatsRegClassID),
// out:         GIM_RootCheckRegBankForClass, /*Op*/1, GIMT_Encode2(Toy::FloatsRegClassID),
// out:         GIM_RootCheckRegBankForClass, /*Op*/2, GIMT_Encode2(Toy::FloatsRegClassID),
// out:         GIR_BuildRootMI, GIMT_Encode2(Toy::ADDF),
// out:         GIR_RootToRootCopy, /*Op*/0, // result 0
// out:         GIR_RootToRootCopy, /*Op*/2, // b
// out:         GIR_RootToRootCopy, /*Op*/1, // a
// out:         GIR_RootConstrainSelectedInstOperands,
// out:         GIR_EraseRootFromParent_Done,
// out:       /* 83 */ GIM_Try, /*Else*/GIMT_Encode4(99), // Rule 2: AddWords (table_rules.td:12)
// out:         GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::WordsRegClassID),
// out:         GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::ADDW),
// out:         GIR_RootConstrainSelectedInstOperands,
// out:         GIR_Done,
// out:       GIM_Reject,
// out:     GIM_Reject,
// out:     // 101: GILLT_s64
// out:     /* 101 */ GIM_Try, /*Else*/GIMT_Encode4(123), // Rule 1: AddLongs (table_rules.td:11)
// out:       GIM_RootCheckType, /*Op*/1, GILLT_s64,
// out:       GIM_RootCheckType, /*Op*/2, GILLT_s64,
// out:       GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::LongsRegClassID),
// out:       GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::ADDX),
// out:       GIR_RootConstrainSelectedInstOperands,
// out:       GIR_Done,
// out:     GIM_Reject,
// out:   GIM_Reject,
// out:   // 125: TargetOpcode::G_SUB
// out:   /* 125 */ GIM_Try, /*Else*/GIMT_Encode4(178), // Rule 4: table_rules.td:16
// out:     GIM_RootCheckType, /*Op*/0, GILLT_s32,
// out:     GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:     GIM_RootCheckType, /*Op*/2, GILLT_s32,
// out:     GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::WordsRegClassID),
// out:     GIM_RecordInsn, /*NewMI*/1, /*MI*/0, /*Op*/2,
// out:     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
// out:     GIM_CheckType, /*MI*/1, /*Op*/1, GILLT_s32,
// out:     GIM_CheckType, /*MI*/1, /*Op*/2, GILLT_s32,
// out:     GIM_CheckIsSafeToFold, /*Count*/1,
// out:     GIR_BuildRootMI, GIMT_Encode2(Toy::MADD),
// out:     GIR_RootToRootCopy, /*Op*/0, // result 0
// out:     GIR_Copy, /*Out*/0, /*MI*/1, /*Op*/1, // a
// out:     GIR_Copy, /*Out*/0, /*MI*/1, /*Op*/2, // b
// out:     GIR_RootToRootCopy, /*Op*/1, // c
// out:     GIR_RootConstrainSelectedInstOperands,
// out:     GIR_EraseRootFromParent_Done,
// out:   GIM_Reject,
// out:   // 179: TargetOpcode::G_MUL
// out:   /* 179 */ GIM_Try, /*Else*/GIMT_Encode4(210), // Rule 3: table_rules.td:15
// out:     GIM_RootCheckType, /*Op*/0, GILLT_s32,
// out:     GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:     GIM_RootCheckType, /*Op*/2, GILLT_s32,
// out:     GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::WordsRegClassID),
// out:     GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::MULW),
// out:     GIR_AddImplicitDef, /*Out*/0, GIMT_Encode2(Toy::FLAGS), GIMT_Encode2(RegState::Dead),
// out:     GIR_RootConstrainSelectedInstOperands,
// out:     GIR_Done,
// out:   GIM_Reject,
// out: GIM_Reject,
// out:   };
// out:   return MatchTable0;
// out: }
// out: #undef GIMT_Encode2
// out: #undef GIMT_Encode4
// out: #undef GIMT_Encode8
