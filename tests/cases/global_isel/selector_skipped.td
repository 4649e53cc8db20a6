// Each reason for skipping a pattern. A skipped pattern keeps its rule number, and the features and
// types that it had named by then: here HasWide and 64 bits.
// ARGS: -gen-global-isel -warn-on-skipped-patterns -instrument-gisel-coverage
// SHOW: GIR_Coverage
// SHOW: GILLT_s32,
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

def Kept : Pat<(xor Word:$a, Word:$b), (MIX $a, $b)>;
