// Each reason for skipping a pattern. A skipped pattern keeps its rule number, and the features and
// types that it had named by then: here HasWide and 64 bits.
// ARGS: -gen-global-isel -warn-on-skipped-patterns -instrument-gisel-coverage
// SHOW: GIR_Coverage
// SHOW: enum SubtargetFeatureBits
// SHOW: NumTypeObjects =
include "inputs/selector.td"

// These two are skipped without a word, and take no number.
let GISelShouldIgnore = true in def : Pat<(add Word:$a, Word:$b), (MIX $a, $b)>;
def FNEG : Op<(outs Float:$rd), (ins Float:$a)>;
def : Pat<(fneg bf16:$a), (FNEG $a)>;

def twirl : SDNode<"FinchISD::TWIRL", SDTIntUnaryOp>;
def HasWide : Predicate<"Subtarget->hasWide()">;
let Predicates = [HasWide] in def : Pat<(i32 (trunc (twirl Pair:$a))), (EXTRACT_SUBREG $a, low)>;

def fast_add : PatFrag<(ops node:$a, node:$b), (add node:$a, node:$b), [{ return isFast(N); }]>;
def positive : PatLeaf<(i32 Word:$a), [{ return isPositive(N); }]>;
def : Pat<(fast_add Word:$a, Word:$b), (MIX $a, $b)>;
def : Pat<(abs positive:$a), (MOV Word:$a)>;

def unmapped : ComplexPattern<i32, 1, "selectUnmapped", [add]>;
def mapped : ComplexPattern<i32, 2, "selectMapped">;
def gi_mapped : GIComplexOperandMatcher<s32, "matchMapped">, GIComplexPatternEquiv<mapped>;
def : Pat<(i32 unmapped:$a), (MOV unmapped:$a)>;
def : Pat<(ctpop (i32 unmapped:$a)), (MOV unmapped:$a)>;
def : Pat<(sub (mapped Word:$a, Word:$b), (mapped Word:$a, Word:$c)), (MIX (MIX $a, $b), $c)>;

def Opaque : RegisterClass<"Finch", [untyped], 32, (add F0)> { let Size = 32; }
def : Pat<(i32 (bitconvert Opaque:$a)), (COPY_TO_REGCLASS $a, Word)>;
def : Pat<(cttz (i32 node:$a)), (MOVI $a)>;

def negated : SDNodeXForm<imm, [{ return negate(N); }]>;
def : Pat<(sub Word:$a, imm:$value), (MIXI $a, (negated imm:$value))>;
def : Pat<(rotl Word:$a, i32:$b), (MIXI $a, i32imm:$b)>;

def NOP : Op<(outs), (ins Word:$a)>;
def : Pat<(i32 (ctlz Word:$a)), (NOP $a)>;
def : Pat<(udivrem Word:$a, Word:$b), (MIX $a, $b)>;
let Defs = [STATUS] in def TEST : Op<(outs), (ins Word:$a), [(set STATUS, (bswap Word:$a))]>;
def MANY : Op<(outs Word:$rd), (ins variable_ops)>;
def : Pat<(mul Word:$a, Word:$b), (MANY $a, $b)>;

def : Pat<(i32 (trunc Long:$a)), (MOV (EXTRACT_SUBREG Long:$a, low))>;
def : Pat<(i32 (trunc i64:$a)), (EXTRACT_SUBREG $a, high)>;
def : Pat<(i32 (trunc Pair:$a)), (MOV (EXTRACT_SUBREG Pair:$a, 1))>;
def : Pat<(bitreverse Word:$a), (MOV (EXTRACT_SUBREG (MOV $a), low))>;

// All four forms are skipped for one reason, which is given once.
def any_twirl : PatFrags<(ops node:$a), [(twirl node:$a), (twirl (twirl node:$a))]>;
def : Pat<(and (any_twirl Word:$a), Word:$b), (MIX $a, $b)>;

def Kept : Pat<(xor Word:$a, Word:$b), (MIX $a, $b)>;

// EXPECTED
// out: const static size_t NumTypeObjects = 2;
// out: const static LLT TypeObjects[] = {
// out:   LLT::scalar(32),
// out:   LLT::scalar(64),
// out: };
// out: enum SubtargetFeatureBits : uint8_t {
// out:   Feature_HasWideBit = 0,
// out: };
// out:   GIR_Coverage, GIMT_Encode4(1),
// out:   GIR_Done,
// out: GIM_Reject,
// out:   };
// out:   return MatchTable0;
// out: }
// out: #undef GIMT_Encode2
// out: #undef GIMT_Encode4
// out: #undef GIMT_Encode8
// err: selector_skipped.td:41:28: warning: GlobalISel skips this pattern: it sets the physical register 'STATUS'; select it in C++ [skipped-pattern]
// err: let Defs = [STATUS] in def TEST : Op<(outs), (ins Word:$a), [(set STATUS, (bswap Word:$a))]>;
// err:                            ^
// err: selector_skipped.td:16:31: warning: GlobalISel skips this pattern: no generic instruction stands for 'twirl'; name one with a GINodeEquiv [skipped-pattern]
// err: let Predicates = [HasWide] in def : Pat<(i32 (trunc (twirl Pair:$a))), (EXTRACT_SUBREG $a, low)>;
// err:                               ^
// err: selector_skipped.td:20:1: warning: GlobalISel skips this pattern: the predicate of 'fast_add' is only for SelectionDAG; give it GISelPredicateCode [skipped-pattern]
// err: def : Pat<(fast_add Word:$a, Word:$b), (MIX $a, $b)>;
// err: ^
// err: selector_skipped.td:21:1: warning: GlobalISel skips this pattern: the predicate of 'positive' is only for SelectionDAG; give it GISelLeafPredicateCode [skipped-pattern]
// err: def : Pat<(abs positive:$a), (MOV Word:$a)>;
// err: ^
// err: selector_skipped.td:26:1: warning: GlobalISel skips this pattern: it matches 'unmapped' alone, and GlobalISel starts from an instruction [skipped-pattern]
// err: def : Pat<(i32 unmapped:$a), (MOV unmapped:$a)>;
// err: ^
// err: selector_skipped.td:27:1: warning: GlobalISel skips this pattern: the complex pattern 'unmapped' has no matcher; define a GIComplexOperandMatcher that is its GIComplexPatternEquiv [skipped-pattern]
// err: def : Pat<(ctpop (i32 unmapped:$a)), (MOV unmapped:$a)>;
// err: ^
// err: selector_skipped.td:28:1: warning: GlobalISel skips this pattern: '$a' is a part of two complex patterns, which cannot be compared; give each its own name [skipped-pattern]
// err: def : Pat<(sub (mapped Word:$a, Word:$b), (mapped Word:$a, Word:$c)), (MIX (MIX $a, $b), $c)>;
// err: ^
// err: selector_skipped.td:31:1: warning: GlobalISel skips this pattern: GlobalISel has no type for 'Untyped'; state an integer, floating-point or vector type [skipped-pattern]
// err: def : Pat<(i32 (bitconvert Opaque:$a)), (COPY_TO_REGCLASS $a, Word)>;
// err: ^
// err: selector_skipped.td:32:1: warning: GlobalISel skips this pattern: 'node' cannot be matched as an operand; write a register class, a type or a complex pattern [skipped-pattern]
// err: def : Pat<(cttz (i32 node:$a)), (MOVI $a)>;
// err: ^
// err: selector_skipped.td:35:1: warning: GlobalISel skips this pattern: the transform 'negated' has no renderer; define a GICustomOperandRenderer that is its GISDNodeXFormEquiv [skipped-pattern]
// err: def : Pat<(sub Word:$a, imm:$value), (MIXI $a, (negated imm:$value))>;
// err: ^
// err: selector_skipped.td:36:1: warning: GlobalISel skips this pattern: 'i32imm' cannot be an operand of its result; write a register class or a type before the name, or nothing [skipped-pattern]
// err: def : Pat<(rotl Word:$a, i32:$b), (MIXI $a, i32imm:$b)>;
// err: ^
// err: selector_skipped.td:39:1: warning: GlobalISel skips this pattern: 'NOP' has no output for the matched value; match a fragment that sets HasNoUse [skipped-pattern]
// err: def : Pat<(i32 (ctlz Word:$a)), (NOP $a)>;
// err: ^
// err: selector_skipped.td:40:1: warning: GlobalISel skips this pattern: 'MIX' has too few outputs for the values that it must give [skipped-pattern]
// err: def : Pat<(udivrem Word:$a, Word:$b), (MIX $a, $b)>;
// err: ^
// err: selector_skipped.td:43:1: warning: GlobalISel skips this pattern: it does not give 'MANY' exactly the operands that its definition lists [skipped-pattern]
// err: def : Pat<(mul Word:$a, Word:$b), (MANY $a, $b)>;
// err: ^
// err: selector_skipped.td:45:1: warning: GlobalISel skips this pattern: only some registers of 'Long' have the sub-register; narrow the class with COPY_TO_REGCLASS [skipped-pattern]
// err: def : Pat<(i32 (trunc Long:$a)), (MOV (EXTRACT_SUBREG Long:$a, low))>;
// err: ^
// err: selector_skipped.td:46:1: warning: GlobalISel skips this pattern: the register class of 'EXTRACT_SUBREG' is not known; write a class before each name in the result, or use COPY_TO_REGCLASS [skipped-pattern]
// err: def : Pat<(i32 (trunc i64:$a)), (EXTRACT_SUBREG $a, high)>;
// err: ^
// err: selector_skipped.td:47:1: warning: GlobalISel skips this pattern: its result needs a SubRegIndex in place of a number [skipped-pattern]
// err: def : Pat<(i32 (trunc Pair:$a)), (MOV (EXTRACT_SUBREG Pair:$a, 1))>;
// err: ^
// err: selector_skipped.td:48:1: warning: GlobalISel skips this pattern: no register class fits the sub-register 'low' of its operand [skipped-pattern]
// err: def : Pat<(bitreverse Word:$a), (MOV (EXTRACT_SUBREG (MOV $a), low))>;
// err: ^
// err: selector_skipped.td:52:1: warning: GlobalISel skips this pattern: no generic instruction stands for 'twirl'; name one with a GINodeEquiv [skipped-pattern]
// err: def : Pat<(and (any_twirl Word:$a), Word:$b), (MIX $a, $b)>;
// err: ^
