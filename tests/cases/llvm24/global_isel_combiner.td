// The pass asks for the opcodes that some rule matches, and groups nest.
// ARGS: -gen-global-isel-combiner -combiners=Combiner
// SHOW: The types that
// SHOW: ::canMatchOpcode
// SHOW: ::tryCombineAll
// SHOW: MatchTable0[]
include "../combiner/inputs/machine.td"

def by_zero : Rule<(match (G_MUL i32:$d, i32:$x, 0))>;
def by_one : Rule<(match (G_MUL i32:$d, i32:$x, 1))>;
def by_any : Rule<(match (G_MUL i32:$d, $x, $y))>;
def lanes : Rule<(match (G_MUL v2i64:$d, $x, $y))>;
def twice : Rule<(match (G_ADD v4i32:$d, $x, $x)), (apply (G_ADD $t, $x, $x), (COPY $d, $t))>;
def Combiner : Pass<[by_zero, by_one, by_any, lanes, twice]>;

// EXPECTED
// out: // The types that the table names.
// out: enum {
// out:   GILLT_s32,
// out:   GILLT_v4s32,
// out:   GILLT_v2s64,
// out: };
// out: const static size_t NumTypeObjects = 3;
// out: const static LLT TypeObjects[] = {
// out:   LLT::scalar(32),
// out:   LLT::vector(ElementCount::getFixed(4), LLT::scalar(32)),
// out:   LLT::vector(ElementCount::getFixed(2), LLT::scalar(64)),
// out: };
// out: bool TinyCombiner::canMatchOpcode(unsigned Opc) const {
// out:   switch (Opc) {
// out:     case TargetOpcode::G_ADD:
// out:     case TargetOpcode::G_MUL:
// out:       return true;
// out:     default:
// out:       return false;
// out:   }
// out: }
// out: bool TinyCombiner::tryCombineAll(MachineInstr &I) const {
// out:   const PredicateBitset AvailableFeatures = getAvailableFeatures();
// out:   State.MIs.clear();
// out:   State.MIs.push_back(&I);
// out:   if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(),
// out:                         Helper.getTII(), MRI, Helper.getTRI(), Helper.getRBI(),
// out:                         AvailableFeatures, nullptr)) {
// out:     return true;
// out:   }
// out:   return false;
// out: }
// out:   constexpr static uint8_t MatchTable0[] = {
// out: /* 0 */ GIM_SwitchOpcode, /*MI*/0, /*From*/GIMT_Encode2(55), /*Below*/GIMT_Encode2(58), /*Else*/GIMT_Encode4(157),
// out:   GIMT_Encode4(22), // TargetOpcode::G_ADD
// out:   GIMT_Encode4(0),
// out:   GIMT_Encode4(70), // TargetOpcode::G_MUL
// out:   // 22: TargetOpcode::G_ADD
// out:   /* 22 */ GIM_Try, /*Else*/GIMT_Encode4(69), // Rule 4: twice (global_isel_combiner.td:13): combine 4
// out:     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule4Enabled),
// out:     GIM_RootCheckType, /*Op*/0, GILLT_v4s32,
// out:     GIM_RecordRegType, /*MI*/0, /*Op*/0, /*Slot*/255, // -1
// out:     GIM_CheckIsSameOperandIgnoreCopies, /*MI*/0, /*Op*/2, /*AsMI*/0, /*AsOp*/1,
// out:     GIR_MakeTempReg, /*Temp*/0, 255, // -1
// out:     GIR_BuildRootMI, GIMT_Encode2(TargetOpcode::G_ADD),
// out:     GIR_AddTempRegister, /*Out*/0, /*Temp*/0, GIMT_Encode2(static_cast<uint16_t>(RegState::Define)),
// out:     GIR_RootToRootCopy, /*Op*/1, // x
// out:     GIR_RootToRootCopy, /*Op*/1, // x
// out:     GIR_BuildMI, /*Out*/1, GIMT_Encode2(TargetOpcode::COPY),
// out:     GIR_Copy, /*Out*/1, /*MI*/0, /*Op*/0, // d
// out:     GIR_AddSimpleTempRegister, /*Out*/1, /*Temp*/0,
// out:     GIR_EraseRootFromParent_Done,
// out:   GIM_Reject,
// out:   // 70: TargetOpcode::G_MUL
// out:   /* 70 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*From*/GIMT_Encode2(0), /*Below*/GIMT_Encode2(3), /*Else*/GIMT_Encode4(156),
// out:     GIMT_Encode4(93), // GILLT_s32
// out:     GIMT_Encode4(0),
// out:     GIMT_Encode4(144), // GILLT_v2s64
// out:     // 93: GILLT_s32
// out:     /* 93 */ GIM_Try, /*Else*/GIMT_Encode4(132),
// out:       GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:       /* 101 */ GIM_Try, /*Else*/GIMT_Encode4(116), // Rule 0: by_zero (global_isel_combiner.td:9): combine 0
// out:         GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule0Enabled),
// out:         GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 0,
// out:         GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner0),
// out:       /* 116 */ GIM_Try, /*Else*/GIMT_Encode4(131), // Rule 1: by_one (global_isel_combiner.td:10): combine 1
// out:         GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule1Enabled),
// out:         GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 1,
// out:         GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner0),
// out:       GIM_Reject,
// out:     /* 132 */ GIM_Try, /*Else*/GIMT_Encode4(143), // Rule 2: by_any (global_isel_combiner.td:11): combine 2
// out:       GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule2Enabled),
// out:       GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner0),
// out:     GIM_Reject,
// out:     // 144: GILLT_v2s64
// out:     /* 144 */ GIM_Try, /*Else*/GIMT_Encode4(155), // Rule 3: lanes (global_isel_combiner.td:12): combine 3
// out:       GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule3Enabled),
// out:       GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner0),
// out:     GIM_Reject,
// out:   GIM_Reject,
// out: GIM_Reject,
// out:   };
// out:   return MatchTable0;
// out: }
// out: #undef GIMT_Encode2
// out: #undef GIMT_Encode4
// out: #undef GIMT_Encode8
