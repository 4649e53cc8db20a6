// An IMPLICIT_DEF writes its register, and both flags of an unread output stay in their byte.
// ARGS: -gen-global-isel
// DIFFERS: the reference reads the undefined register, and shifts only the second flag.
// SHOW: MatchTable0[]
include "../global_isel/inputs/table_target.td"

def old : OperandWithDefaultOps<i32, (ops (i32 undef_tied_input))>;
def SPLIT : Op<(outs Words:$d, Words:$rest), (ins old:$old, Words:$a)>;
def : Pat<(i32 (abs Words:$a)), (SPLIT Words:$a)>;

// EXPECTED
// out:   constexpr static uint8_t MatchTable0[] = {
// out: /* 0 */ GIM_Try, /*Else*/GIMT_Encode4(55), // Rule 0: global_isel_outputs.td:9
// out:   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_ABS),
// out:   GIM_RootCheckType, /*Op*/0, GILLT_s32,
// out:   GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:   GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::WordsRegClassID),
// out:   GIM_RootCheckRegBankForClass, /*Op*/1, GIMT_Encode2(Toy::WordsRegClassID),
// out:   GIR_MakeTempReg, /*Temp*/0, GILLT_s32,
// out:   GIR_MakeTempReg, /*Temp*/1, GILLT_s32,
// out:   GIR_BuildMI, /*Out*/1, GIMT_Encode2(TargetOpcode::IMPLICIT_DEF),
// out:   GIR_AddTempRegister, /*Out*/1, /*Temp*/1, GIMT_Encode2(RegState::Define),
// out:   GIR_BuildRootMI, GIMT_Encode2(Toy::SPLIT),
// out:   GIR_RootToRootCopy, /*Op*/0, // result 0
// out:   GIR_AddTempRegister, /*Out*/0, /*Temp*/0, GIMT_Encode2((RegState::Define | RegState::Dead)),
// out:   GIR_AddSimpleTempRegister, /*Out*/0, /*Temp*/1,
// out:   GIR_RootToRootCopy, /*Op*/1, // a
// out:   GIR_RootConstrainSelectedInstOperands,
// out:   GIR_EraseRootFromParent_Done,
// out: GIM_Reject,
// out:   };
// out:   return MatchTable0;
// out: }
// out: #undef GIMT_Encode2
// out: #undef GIMT_Encode4
// out: #undef GIMT_Encode8
