// A rule has `Match` and `Apply`, no method tests an operand, and a negative number keeps its sign.
// ARGS: -gen-global-isel-combiner -combiners=Combiner
// SHOW: mutable MatcherState
// SHOW: __BYTE_ORDER__
include "../global_isel/inputs/table_target.td"
include "llvm/Target/GlobalISel/Combine.td"

def ADDI : WithImmediate<Words, i32imm>;
def lower : GICombineRule<(defs root:$d), (match (G_MUL $d, $x, -1)), (apply (ADDI $d, $x, -300))>;
def Combiner : GICombiner<"ToyCombiner", [lower]>;

// EXPECTED
// out: mutable MatcherState State;
// out: typedef ComplexRendererFns (ToyCombiner::*ComplexMatcherMemFn)(MachineOperand &) const;
// out: typedef void (ToyCombiner::*CustomRendererFn)(
// out:     MachineInstrBuilder &, const MachineInstr &, int) const;
// out: const ExecInfoTy<PredicateBitset, ComplexMatcherMemFn, CustomRendererFn> ExecInfo;
// out: static ToyCombiner::ComplexMatcherMemFn ComplexPredicateFns[];
// out: static ToyCombiner::CustomRendererFn CustomRenderers[];
// out: bool testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const override;
// out: bool testImmPredicate_APInt(unsigned PredicateID, const APInt &Imm) const override;
// out: bool testImmPredicate_APFloat(unsigned PredicateID, const APFloat &Imm) const override;
// out: const uint8_t *getMatchTable() const override;
// out: bool testMIPredicate_MI(unsigned PredicateID, const MachineInstr &MI, const MatcherState &State) const override;
// out: bool testSimplePredicate(unsigned PredicateID) const override;
// out: bool runCustomAction(unsigned FnID, const MatcherState &State,
// out:                      NewMIVector &OutMIs) const override;
// out: #if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
// out: #define GIMT_Encode2(Val) uint8_t(Val), uint8_t((uint16_t)Val >> 8)
// out: #define GIMT_Encode4(Val) uint8_t(Val), uint8_t((uint32_t)Val >> 8), uint8_t((uint32_t)Val >> 16), uint8_t((uint32_t)Val >> 24)
// out: #define GIMT_Encode8(Val) uint8_t(Val), uint8_t((uint64_t)Val >> 8), uint8_t((uint64_t)Val >> 16), uint8_t((uint64_t)Val >> 24), uint8_t((uint64_t)Val >> 32), uint8_t((uint64_t)Val >> 40), uint8_t((uint64_t)Val >> 48), uint8_t((uint64_t)Val >> 56)
// out: #else
// out: #define GIMT_Encode2(Val) uint8_t((uint16_t)Val >> 8), uint8_t(Val)
// out: #define GIMT_Encode4(Val) uint8_t((uint32_t)Val >> 24), uint8_t((uint32_t)Val >> 16), uint8_t((uint32_t)Val >> 8), uint8_t(Val)
// out: #define GIMT_Encode8(Val) uint8_t((uint64_t)Val >> 56), uint8_t((uint64_t)Val >> 48), uint8_t((uint64_t)Val >> 40), uint8_t((uint64_t)Val >> 32), uint8_t((uint64_t)Val >> 24), uint8_t((uint64_t)Val >> 16), uint8_t((uint64_t)Val >> 8), uint8_t(Val)
// out: #endif
// out: const uint8_t *ToyCombiner::getMatchTable() const {
// out:   // 1 rules in 35 bytes. A number that starts a line is its offset.
// out:   constexpr static uint8_t MatchTable0[] = {
// out: /* 0 */ GIM_Try, /*Else*/GIMT_Encode4(34), // Rule 0: lower (global_isel_combiner.td:9): combine 0
// out:   GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule0Enabled),
// out:   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_MUL),
// out:   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, uint8_t(-1),
// out:   GIR_BuildRootMI, GIMT_Encode2(Toy::ADDI),
// out:   GIR_RootToRootCopy, /*Op*/0, // d
// out:   GIR_RootToRootCopy, /*Op*/1, // x
// out:   GIR_AddImm, /*Out*/0, GIMT_Encode8(-300),
// out:   GIR_EraseRootFromParent_Done,
// out: GIM_Reject,
// out:   };
// out:   return MatchTable0;
// out: }
// out: #undef GIMT_Encode2
// out: #undef GIMT_Encode4
// out: #undef GIMT_Encode8
