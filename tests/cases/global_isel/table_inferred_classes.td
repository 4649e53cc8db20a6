// Two inferred register classes count as one check, and only the first rule's is made.
// ARGS: -gen-global-isel
// SHOW: GIM_Try
include "inputs/table_target.td"

let Namespace = "Toy" in {
  def low : SubRegIndex<32>;
  def high : SubRegIndex<32, 32>;
  def L : Register<"l"> { let SubRegs = [R0]; let SubRegIndices = [low]; }
  def H : Register<"h"> { let SubRegs = [R1]; let SubRegIndices = [high]; }
}
def Mixed : RegisterClass<"Toy", [i64], 64, (add L, H)>;

foreach half = [low, high] in
  def : Pat<(i64 (anyext i32:$a)), (SUBREG_TO_REG (i32 0), Words:$a, half)>;

// EXPECTED
// out: /* 0 */ GIM_Try, /*Else*/GIMT_Encode4(78),
// out:   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_ANYEXT),
// out:   GIM_RootCheckType, /*Op*/0, GILLT_s64,
// out:   GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:   GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::Mixed_with_lowRegClassID),
// out:   /* 19 */ GIM_Try, /*Else*/GIMT_Encode4(48), // Rule 0: table_inferred_classes.td:15
// out:     GIR_BuildRootMI, GIMT_Encode2(TargetOpcode::SUBREG_TO_REG),
// out:     GIR_RootToRootCopy, /*Op*/0, // result 0
// out:     GIR_AddImm8, /*Out*/0, 0,
// out:     GIR_RootToRootCopy, /*Op*/1, // a
// out:     GIR_AddImm8, /*Out*/0, 2,
// out:     GIR_ConstrainOperandRC, /*Out*/0, /*Op*/0, GIMT_Encode2(Toy::Mixed_with_lowRegClassID),
// out:     GIR_ConstrainOperandRC, /*Out*/0, /*Op*/2, GIMT_Encode2(Toy::WordsRegClassID),
// out:     GIR_EraseRootFromParent_Done,
// out:   /* 48 */ GIM_Try, /*Else*/GIMT_Encode4(77), // Rule 1: table_inferred_classes.td:15
// out:     GIR_BuildRootMI, GIMT_Encode2(TargetOpcode::SUBREG_TO_REG),
// out:     GIR_RootToRootCopy, /*Op*/0, // result 0
// out:     GIR_AddImm8, /*Out*/0, 0,
// out:     GIR_RootToRootCopy, /*Op*/1, // a
// out:     GIR_AddImm8, /*Out*/0, 1,
// out:     GIR_ConstrainOperandRC, /*Out*/0, /*Op*/0, GIMT_Encode2(Toy::Mixed_with_highRegClassID),
// out:     GIR_ConstrainOperandRC, /*Out*/0, /*Op*/2, GIMT_Encode2(Toy::WordsRegClassID),
// out:     GIR_EraseRootFromParent_Done,
// out:   GIM_Reject,
// out: GIM_Reject,
// out:   };
// out:   return MatchTable0;
// out: }
// out: #undef GIMT_Encode2
// out: #undef GIMT_Encode4
// out: #undef GIMT_Encode8
