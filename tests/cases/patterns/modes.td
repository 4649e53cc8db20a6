// A pattern whose types depend on the hardware mode has a copy for each, under its condition.
// ARGS: -gen-dag-isel
// DIFFERS: the reference's copies forget the order of a `set`.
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
// The copies keep the order in which the outputs are set.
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
// out: /*1*/ 34, TARGET_VAL(ISD::UDIVREM), // else 38
// out: /*4*/  OPC_RecordChild0, // #0
// out: /*5*/  OPC_RecordChild1, // #1
// out: /*6*/  OPC_SwitchType,
// out: /*7*/  13, MVT::i64, // else 22
// out: /*9*/   OPC_CheckPatternPredicate0, // by mode
// out: /*10*/   OPC_EmitNode2None, TARGET_VAL(Finch::SWAPPED), MVT::i64, MVT::i64, 2, 0, 1, // #2 #3
// out: /*18*/   OPC_CompleteMatch, 2, 3, 2, // modes.td:17, complexity 3
// out: /*22*/  13, MVT::i32, // else 37
// out: /*24*/   OPC_CheckPatternPredicate1, // by mode
// out: /*25*/   OPC_EmitNode2None, TARGET_VAL(Finch::SWAPPED), MVT::i32, MVT::i32, 2, 0, 1, // #2 #3
// out: /*33*/   OPC_CompleteMatch, 2, 3, 2, // modes.td:17, complexity 3
// out: /*37*/  0,
// out: /*38*/ 21, TARGET_VAL(ISD::ABS), // else 62
// out: /*41*/  OPC_RecordChild0, // #0
// out: /*42*/  OPC_SwitchType,
// out: /*43*/  7, MVT::i64, // else 52
// out: /*45*/   OPC_CheckPatternPredicate2, // HasFast, by mode
// out: /*46*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i64, 1, 0, // modes.td:20, complexity 3
// out: /*52*/  7, MVT::i32, // else 61
// out: /*54*/   OPC_CheckPatternPredicate3, // HasFast, by mode
// out: /*55*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i32, 1, 0, // modes.td:20, complexity 3
// out: /*61*/  0,
// out: /*62*/ 9, TARGET_VAL(ISD::BSWAP), // else 74
// out: /*65*/  OPC_RecordChild0, // #0
// out: /*66*/  OPC_CheckTypeI64,
// out: /*67*/  OPC_CheckPatternPredicate0, // by mode
// out: /*68*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE), MVT::i64, 1, 0, // modes.td:22, complexity 3
// out: /*74*/ 8, TARGET_VAL(ISD::FNEG), // else 85
// out: /*77*/  OPC_RecordChild0, // #0
// out: /*78*/  OPC_CheckPatternPredicate1, // by mode
// out: /*79*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::MIXED), MVT::f32, 1, 0, // modes.td:24, complexity 3
// out: /*85*/ 0,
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
