// A pattern whose types depend on the hardware mode has a copy for each, under its condition.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
// SHOW: case 0: return
include "../dag_isel/inputs/machine.td"

def Large : HwMode<[HasWide]>;
def native : ValueTypeByHwMode<[DefaultMode, Large], [i32, i64]>;
def Native : RegisterClass<"Finch", [native], 32, (add F0)> { let Size = 64; }
// A mode that only a later type names does not take the earlier ones.
def Mixed : RegisterClass<"Finch", [f32, native], 32, (add F1)>;

def ONE : Unary<Native>;
def MIXED : Unary<Mixed>;
// The copies forget that the outputs are set in another order.
def SWAPPED : Op<(outs Native:$r, Native:$q), (ins Native:$a, Native:$b),
                 [(set Native:$q, Native:$r, (udivrem Native:$a, Native:$b))]>;

let Predicates = [HasFast] in def : Pat<(abs Native:$a), (ONE $a)>;
// Only in the large mode.
def : Pat<(i64 (bswap Native:$a)), (ONE $a)>;
// Only in the default mode.
def : Pat<(fneg Mixed:$a), (MIXED $a)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_SwitchOpcode,
// out: /*1*/ 26, TARGET_VAL(ISD::UDIVREM), // else 30
// out: /*4*/  OPC_RecordChild0, // #0
// out: /*5*/  OPC_RecordChild1, // #1
// out: /*6*/  OPC_SwitchType,
// out: /*7*/  9, MVT::i64, // else 18
// out: /*9*/   OPC_CheckPatternPredicate0, // by mode
// out: /*10*/   OPC_MorphNodeTo2None, TARGET_VAL(Finch::SWAPPED), MVT::i64, MVT::i64, 2, 0, 1, // modes.td:16, complexity 3
// out: /*18*/  9, MVT::i32, // else 29
// out: /*20*/   OPC_CheckPatternPredicate1, // by mode
// out: /*21*/   OPC_MorphNodeTo2None, TARGET_VAL(Finch::SWAPPED), MVT::i32, MVT::i32, 2, 0, 1, // modes.td:16, complexity 3
// out: /*29*/  0,
// out: /*30*/ 21, TARGET_VAL(ISD::ABS), // else 54
// out: /*33*/  OPC_RecordChild0, // #0
// out: /*34*/  OPC_SwitchType,
// out: /*35*/  7, MVT::i64, // else 44
// out: /*37*/   OPC_CheckPatternPredicate2, // HasFast, by mode
// out: /*38*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i64, 1, 0, // modes.td:19, complexity 3
// out: /*44*/  7, MVT::i32, // else 53
// out: /*46*/   OPC_CheckPatternPredicate3, // HasFast, by mode
// out: /*47*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // modes.td:19, complexity 3
// out: /*53*/  0,
// out: /*54*/ 9, TARGET_VAL(ISD::BSWAP), // else 66
// out: /*57*/  OPC_RecordChild0, // #0
// out: /*58*/  OPC_CheckTypeI64,
// out: /*59*/  OPC_CheckPatternPredicate0, // by mode
// out: /*60*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i64, 1, 0, // modes.td:21, complexity 3
// out: /*66*/ 8, TARGET_VAL(ISD::FNEG), // else 77
// out: /*69*/  OPC_RecordChild0, // #0
// out: /*70*/  OPC_CheckPatternPredicate1, // by mode
// out: /*71*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::MIXED), MVT::f32, 1, 0, // modes.td:23, complexity 3
// out: /*77*/ 0,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
// out:   case 0: return (Subtarget->hasWide());
// out:   // by mode
// out:   case 1: return !((Subtarget->hasWide()));
// out:   // HasFast, by mode
// out:   case 2: return (Subtarget->hasFast()) && (Subtarget->hasWide());
// out:   // HasFast, by mode
// out:   case 3: return (Subtarget->hasFast()) && !((Subtarget->hasWide()));
// out:   }
// out: }
// out: #endif
