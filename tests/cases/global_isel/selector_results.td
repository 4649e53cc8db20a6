// Each kind of instruction and operand that a rule can build.
// ARGS: -gen-global-isel -warn-on-skipped-patterns
// EXPECT: reference
include "inputs/selector.td"

// Only the opcode changes, with and without implicit registers.
def : Pat<(add Word:$a, Word:$b), (MIX $a, $b)>;
let Defs = [STATUS], Uses = [SP] in def SUBS : Op<(outs Word:$rd), (ins Word:$a, Word:$b)>;
def : Pat<(sub Word:$a, Word:$b), (SUBS $a, $b)>;
def : Pat<(mul Word:$a, Word:$b), (SUBS $b, $a)>;

// No instruction at all.
def : Pat<(i32 (bitconvert f32:$a)), (COPY_TO_REGCLASS $a, Word)>;
def : Pat<(i32 (bitreverse Word:$a)), (i32 Word:$a)>;

// Instructions inside instructions, and outputs that nothing reads.
def DIVMOD : Op<(outs Word:$quotient, Word:$rest), (ins Word:$a, Word:$b)>;
def : Pat<(xor Word:$a, Word:$b), (MIX (MIX (MOV $a), (MOVI 1000)), (MIX WZ, (MOV $b)))>;
def : Pat<(udiv Word:$a, Word:$b), (DIVMOD (MOV $a), $b)>;
def : Pat<(sdiv Word:$a, Word:$b), (MOV (DIVMOD (MOV $a), $b))>;

// Defaults: one that cannot be overridden, one that can, an optional output and a tied input.
def always : OperandWithDefaultOps<i32, (ops (i32 14), (i32 zero_reg))>;
def rounding : OperandWithDefaultOps<i32, (ops (i32 0))>;
def flags : OptionalDefOperand<i32, (ops Status), (ops (i32 zero_reg))>;
def old : OperandWithDefaultOps<i32, (ops (i32 undef_tied_input))>;
def SHIFT : Op<(outs Word:$rd), (ins old:$old, always:$when, Word:$a, rounding:$mode)>;
def : Pat<(ctpop Word:$a), (SHIFT (MOV $a))>;
def : Pat<(ctlz Word:$a), (SHIFT $a, 3)>;
def COUNT : Op<(outs Word:$rd, flags:$s), (ins Word:$a), [(set Word:$rd, (cttz Word:$a))]>;

// A register that stands for zero, and transforms of both kinds of constant.
def WordOrZero : RegisterOperand<Word> { let GIZeroRegister = WZ; }
def negated : SDNodeXForm<imm, [{ return negate(N); }]>;
def doubled : SDNodeXForm<timm, [{ return twice(N); }]>;
def : GICustomOperandRenderer<"renderNegated">, GISDNodeXFormEquiv<negated>;
def : GICustomOperandRenderer<"renderDoubled">, GISDNodeXFormEquiv<doubled>;
let TargetPrefix = "finch" in
def int_finch_wait : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem, ImmArg<ArgIndex<0>>]>;
def : Pat<(store WordOrZero:$value, Word:$address), (STORE WordOrZero:$value, $address)>;
def : Pat<(sub Word:$a, imm:$value), (MIXI $a, (negated imm:$value))>;
def : Pat<(int_finch_wait timm:$value), (MOVI (doubled timm:$value))>;

// Sub-registers.
def WIDEN : Op<(outs Pair:$rd), (ins Word:$a)>;
def halves : ComplexPattern<i32, 1, "selectHalves">;
def gi_halves : GIComplexOperandMatcher<s32, "matchHalves">, GIComplexPatternEquiv<halves>;
def : Pat<(i32 (trunc Pair:$a)), (EXTRACT_SUBREG Pair:$a, low)>;
def : Pat<(bswap Word:$a), (MIX (EXTRACT_SUBREG (WIDEN $a), high), (MOV $a))>;
def : Pat<(abs (halves Pair:$a)), (MOV (EXTRACT_SUBREG Pair:$a, high))>;
def : Pat<(i64 (anyext Word:$a)), (INSERT_SUBREG (i64 (IMPLICIT_DEF)), Word:$a, low)>;
def : Pat<(i64 (zext Word:$a)), (SUBREG_TO_REG (i64 0), (MOV $a), low)>;
def : Pat<(i64 (sext Word:$a)), (REG_SEQUENCE Pair, $a, low, (MIXI $a, 31), high)>;

// EXPECTED
