// Which checks neighbouring rules share.
// ARGS: -gen-global-isel
// SHOW: : TargetOpcode::G_SUB
include "inputs/table_target.td"

def FIRST : Unary<Words>;
def SECOND : Unary<Words>;

// A C++ predicate is shared, unless it reads the operands that the rules remember.
class Tested<SDNode base, bit reads_operands> : PatFrag<(ops node:$x), (base node:$x)> {
  let PredicateCode = "return isGood(N);";
  let GISelPredicateCode = "return isGood(MI);";
  let PredicateCodeUsesOperands = reads_operands;
}
def good_abs : Tested<abs, false>;
def good_swap : Tested<bswap, true>;
foreach result = [FIRST, SECOND] in {
  def : Pat<(good_abs i32:$a), (result $a)>;
  def : Pat<(good_swap i32:$a), (result $a)>;
}

// A repeated operand is compared once for the rules that give it the same name.
def : Pat<(sub i32:$a, i32:$a), (FIRST $a)>;
def : Pat<(sub i32:$a, i32:$a), (SECOND $a)>;
def : Pat<(shl i32:$a, i32:$a), (FIRST $a)>;
def : Pat<(shl i32:$b, i32:$b), (SECOND $b)>;

// EXPECTED
// out:   // 834: TargetOpcode::G_SUB
// out:   /* 834 */ GIM_Try, /*Else*/GIMT_Encode4(883),
// out:     GIM_RootCheckType, /*Op*/0, GILLT_s32,
// out:     GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:     GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::WordsRegClassID),
// out:     GIM_CheckIsSameOperand, /*MI*/0, /*Op*/2, /*AsMI*/0, /*AsOp*/1, // a
// out:     /* 854 */ GIM_Try, /*Else*/GIMT_Encode4(868), // Rule 4: table_sharing.td:23
// out:       GIR_BuildRootMI, GIMT_Encode2(Toy::FIRST),
// out:       GIR_RootToRootCopy, /*Op*/0, // result 0
// out:       GIR_RootToRootCopy, /*Op*/1, // a
// out:       GIR_RootConstrainSelectedInstOperands,
// out:       GIR_EraseRootFromParent_Done,
// out:     /* 868 */ GIM_Try, /*Else*/GIMT_Encode4(882), // Rule 5: table_sharing.td:24
// out:       GIR_BuildRootMI, GIMT_Encode2(Toy::SECOND),
// out:       GIR_RootToRootCopy, /*Op*/0, // result 0
// out:       GIR_RootToRootCopy, /*Op*/1, // a
// out:       GIR_RootConstrainSelectedInstOperands,
// out:       GIR_EraseRootFromParent_Done,
// out:     GIM_Reject,
// out:   GIM_Reject,
// out:   // 884: TargetOpcode::G_SHL
// out:   /* 884 */ GIM_Try, /*Else*/GIMT_Encode4(938),
// out:     GIM_RootCheckType, /*Op*/0, GILLT_s32,
// out:     GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:     GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::WordsRegClassID),
// out:     /* 899 */ GIM_Try, /*Else*/GIMT_Encode4(918), // Rule 6: table_sharing.td:25
// out:       GIM_CheckIsSameOperand, /*MI*/0, /*Op*/2, /*AsMI*/0, /*AsOp*/1, // a
// out:       GIR_BuildRootMI, GIMT_Encode2(Toy::FIRST),
// out:       GIR_RootToRootCopy, /*Op*/0, // result 0
// out:       GIR_RootToRootCopy, /*Op*/1, // a
// out:       GIR_RootConstrainSelectedInstOperands,
// out:       GIR_EraseRootFromParent_Done,
// out:     /* 918 */ GIM_Try, /*Else*/GIMT_Encode4(937), // Rule 7: table_sharing.td:26
// out:       GIM_CheckIsSameOperand, /*MI*/0, /*Op*/2, /*AsMI*/0, /*AsOp*/1, // b
// out:       GIR_BuildRootMI, GIMT_Encode2(Toy::SECOND),
// out:       GIR_RootToRootCopy, /*Op*/0, // result 0
// out:       GIR_RootToRootCopy, /*Op*/1, // b
// out:       GIR_RootConstrainSelectedInstOperands,
// out:       GIR_EraseRootFromParent_Done,
// out:     GIM_Reject,
// out:   GIM_Reject,
// out:   // 939: TargetOpcode::G_ABS
// out:   /* 939 */ GIM_Try, /*Else*/GIMT_Encode4(983),
// out:     GIM_RootCheckType, /*Op*/0, GILLT_s32,
// out:     GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:     GIM_CheckCxxInsnPredicate, /*MI*/0, GIMT_Encode2(GICXXPred_MI_Predicate_good_abs),
// out:     GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::WordsRegClassID),
// out:     /* 958 */ GIM_Try, /*Else*/GIMT_Encode4(970), // Rule 0: table_sharing.td:18
// out:       GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::FIRST),
// out:       GIR_RootConstrainSelectedInstOperands,
// out:       GIR_Done,
// out:     /* 970 */ GIM_Try, /*Else*/GIMT_Encode4(982), // Rule 2: table_sharing.td:18
// out:       GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::SECOND),
// out:       GIR_RootConstrainSelectedInstOperands,
// out:       GIR_Done,
// out:     GIM_Reject,
// out:   GIM_Reject,
// out:   // 984: TargetOpcode::G_BSWAP
// out:   /* 984 */ GIM_Try, /*Else*/GIMT_Encode4(1044),
// out:     GIM_RootCheckType, /*Op*/0, GILLT_s32,
// out:     GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:     /* 995 */ GIM_Try, /*Else*/GIMT_Encode4(1019), // Rule 1: table_sharing.td:19
// out:       GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::WordsRegClassID),
// out:       GIM_RecordNamedOperand, /*MI*/0, /*Op*/1, /*Slot*/0, // pred:1:x
// out:       GIM_CheckCxxInsnPredicate, /*MI*/0, GIMT_Encode2(GICXXPred_MI_Predicate_good_swap),
// out:       GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::FIRST),
// out:       GIR_RootConstrainSelectedInstOperands,
// out:       GIR_Done,
// out:     /* 1019 */ GIM_Try, /*Else*/GIMT_Encode4(1043), // Rule 3: table_sharing.td:19
// out:       GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::WordsRegClassID),
// out:       GIM_RecordNamedOperand, /*MI*/0, /*Op*/1, /*Slot*/0, // pred:2:x
// out:       GIM_CheckCxxInsnPredicate, /*MI*/0, GIMT_Encode2(GICXXPred_MI_Predicate_good_swap),
// out:       GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::SECOND),
// out:       GIR_RootConstrainSelectedInstOperands,
// out:       GIR_Done,
// out:     GIM_Reject,
// out:   GIM_Reject,
// out: GIM_Reject,
// out:   };
// out:   return MatchTable0;
// out: }
// out: #undef GIMT_Encode2
// out: #undef GIMT_Encode4
// out: #undef GIMT_Encode8
