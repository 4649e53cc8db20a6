// Extended types, features in `GIM_Try`, and rules that share a case of a switch.
// ARGS: -gen-global-isel -gisel-extended-llt
// SHOW: The types that
// SHOW: MatchTable0[]
include "../global_isel/inputs/table_target.td"

def HasHalves : Predicate<"Subtarget->hasHalves()">;
def Halves : RegisterClass<"Toy", [f16, bf16], 16, (add F0)>;
def HALF : Unary<Halves>;
def WORD : Unary<Words>;
def LANES : Unary<Vectors>;
def CAST : Op<(outs Words:$d), (ins Floats:$a)>;

class Generic<bit only_moves> : GenericInstruction {
  let Namespace = "Toy";
  let OutOperandList = (outs type0:$dst);
  let InOperandList = (ins type1:$src);
  bit GISelMatchGenericTypes = only_moves;
}
def G_TOY_MOVE : Generic<true>;
def G_TOY_ROOT : Generic<false>;
def move : SDNode<"Toy::MOVE", SDTypeProfile<1, 1, []>>;
def square_root : SDNode<"Toy::ROOT", SDTUnaryOp>;
def : GINodeEquiv<G_TOY_MOVE, move>;
def : GINodeEquiv<G_TOY_ROOT, square_root>;

let Predicates = [HasHalves] in def : Pat<(bf16 (square_root bf16:$a)), (HALF $a)>;
def : Pat<(f16 (square_root f16:$a)), (HALF $a)>;
def : Pat<(v2i64 (square_root v2i64:$a)), (LANES $a)>;

let AddedComplexity = 2 in def : Pat<(i32 (move i32:$a)), (WORD $a)>;
let AddedComplexity = 1 in def : Pat<(f16 (move f16:$a)), (HALF $a)>;
def : Pat<(i32 (move f32:$a)), (CAST $a)>;

// EXPECTED
// out: // The types that the table names.
// out: enum {
// out:   GILLT_s16,
// out:   GILLT_s32,
// out:   GILLT_f16,
// out:   GILLT_bf16,
// out:   GILLT_v2i64,
// out: };
// out: const static size_t NumTypeObjects = 5;
// out: const static LLT TypeObjects[] = {
// out:   LLT::scalar(16),
// out:   LLT::scalar(32),
// out:   LLT(LLT::Kind::FLOAT, ElementCount::getFixed(0), 16, LLT::FpSemantics::S_IEEEhalf),
// out:   LLT(LLT::Kind::FLOAT, ElementCount::getFixed(0), 16, LLT::FpSemantics::S_BFloat),
// out:   LLT::vector(ElementCount::getFixed(2), LLT(LLT::Kind::INTEGER, ElementCount::getFixed(0), 64)),
// out: };
// out:   constexpr static uint8_t MatchTable0[] = {
// out: /* 0 */ GIM_SwitchOpcode, /*MI*/0, /*From*/GIMT_Encode2(322), /*Below*/GIMT_Encode2(324), /*Else*/GIMT_Encode4(182),
// out:   GIMT_Encode4(18), // Toy::G_TOY_MOVE
// out:   GIMT_Encode4(96), // Toy::G_TOY_ROOT
// out:   // 18: Toy::G_TOY_MOVE
// out:   /* 18 */ GIM_SwitchTypeShape, /*MI*/0, /*Op*/0, /*From*/GIMT_Encode2(0), /*Below*/GIMT_Encode2(2), /*Else*/GIMT_Encode4(95),
// out:     GIMT_Encode4(37), // GILLT_s16
// out:     GIMT_Encode4(57), // GILLT_s32
// out:     // 37: GILLT_s16
// out:     /* 37 */ GIM_Try, /*Else*/GIMT_Encode4(56), // Rule 4: global_isel.td:32
// out:       GIM_RootCheckType, /*Op*/1, GILLT_s16,
// out:       GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::HalvesRegClassID),
// out:       GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::HALF),
// out:       GIR_RootConstrainSelectedInstOperands,
// out:       GIR_Done,
// out:     GIM_Reject,
// out:     // 57: GILLT_s32
// out:     /* 57 */ GIM_Try, /*Else*/GIMT_Encode4(94),
// out:       GIM_RootCheckType, /*Op*/1, GILLT_s32,
// out:       GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::WordsRegClassID),
// out:       /* 69 */ GIM_Try, /*Else*/GIMT_Encode4(81), // Rule 3: global_isel.td:31
// out:         GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::WORD),
// out:         GIR_RootConstrainSelectedInstOperands,
// out:         GIR_Done,
// out:       /* 81 */ GIM_Try, /*Else*/GIMT_Encode4(93), // Rule 5: global_isel.td:33
// out:         GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::CAST),
// out:         GIR_RootConstrainSelectedInstOperands,
// out:         GIR_Done,
// out:       GIM_Reject,
// out:     GIM_Reject,
// out:   GIM_Reject,
// out:   // 96: Toy::G_TOY_ROOT
// out:   /* 96 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*From*/GIMT_Encode2(2), /*Below*/GIMT_Encode2(5), /*Else*/GIMT_Encode4(181),
// out:     GIMT_Encode4(119), // GILLT_f16
// out:     GIMT_Encode4(139), // GILLT_bf16
// out:     GIMT_Encode4(161), // GILLT_v2i64
// out:     // 119: GILLT_f16
// out:     /* 119 */ GIM_Try, /*Else*/GIMT_Encode4(138), // Rule 1: global_isel.td:28
// out:       GIM_RootCheckType, /*Op*/1, GILLT_f16,
// out:       GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::HalvesRegClassID),
// out:       GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::HALF),
// out:       GIR_RootConstrainSelectedInstOperands,
// out:       GIR_Done,
// out:     GIM_Reject,
// out:     // 139: GILLT_bf16
// out:     /* 139 */ GIM_Try_CheckFeatures, /*Else*/GIMT_Encode4(160), GIMT_Encode2(GIFBS_HasHalves), // Rule 0: global_isel.td:27
// out:       GIM_RootCheckType, /*Op*/1, GILLT_bf16,
// out:       GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::HalvesRegClassID),
// out:       GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::HALF),
// out:       GIR_RootConstrainSelectedInstOperands,
// out:       GIR_Done,
// out:     GIM_Reject,
// out:     // 161: GILLT_v2i64
// out:     /* 161 */ GIM_Try, /*Else*/GIMT_Encode4(180), // Rule 2: global_isel.td:29
// out:       GIM_RootCheckType, /*Op*/1, GILLT_v2i64,
// out:       GIM_RootCheckRegBankForClass, /*Op*/0, GIMT_Encode2(Toy::VectorsRegClassID),
// out:       GIR_MutateOpcode, /*Out*/0, /*MI*/0, GIMT_Encode2(Toy::LANES),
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
