// How strings are split into tokens, the order of classes and of rows, and conversions.
// ARGS: -gen-asm-matcher
// SHOW: enum MatchClassKind
// SHOW: static const MatchEntry MatchTable
include "inputs/base.td"

def Plain : AsmParserVariant { let Name = "plain"; let BreakCharacters = "."; }
def Prefixed : AsmParserVariant { let Variant = 3; let Name = "prefixed"; let RegisterPrefix = "%"; }
def Parser : AsmParser { let PreferSmallerInstructions = true; let AllowDuplicateRegisterNames = true; }
def Tiny : Parsed<[Parser], [Plain, Prefixed]>;

// Sets of registers are numbered by when their members were made, which for tuples is not by name.
def lo : SubRegIndex<32>;
def hi : SubRegIndex<32, 32>;
def Pairs : RegisterTuples<[lo, hi], [(add R2, R0), (add R3, R1)]>;
def Pair : RegisterClass<"Tiny", [i64], 32, (add Pairs)>;
def Low : RegisterClass<"Tiny", [i32], 32, (add R0, R1, R2)>;
def High : RegisterClass<"Tiny", [i32], 32, (add R1, R2, R3)> { let DiagnosticType = "NotHigh"; }
def Other0 : Register<"r0"> { let Namespace = "Tiny"; }

def SmallClass : AsmOperandClass { let Name = "Small"; let SuperClasses = [ImmAsmOperand]; }
def small : Operand<i32> { let ParserMatchClass = SmallClass; }
def parts : Operand<i32> { let MIOperandInfo = (ops Reg, i32imm); }

def LOAD : Op<"Ld.w ${d}x, [$m]!, $$5, $8", (outs Reg:$d), (ins parts:$m, i32imm:$unwritten)>;
def FIXED : Op<"fix {R3|||%r3}, %R2, r3.w, \\{r3\\}", (outs), (ins)>;
def ONLY : Op<"only $p", (outs), (ins Pair:$p)> { let AsmVariantName = "prefixed"; }
def REPEATS : Op<"skipped $a, $a, ${a:odd}", (outs), (ins i32imm:$a)>;
let Size = 4 in {
  def A_WIDE : Op<"a $n", (outs), (ins i32imm:$n)>;
  def B_SMALL : Op<"a $n", (outs), (ins small:$n)>;
  def C_FAST : Op<"a $n", (outs), (ins i32imm:$n)>, Requires<[HasFast]>;
}
def D_SHORT : Op<"a $n, $m", (outs), (ins i32imm:$n, i32imm:$m)> { let Size = 2; }
let HasPositionOrder = true in {
  def Z_FIRST : Op<"b">;
  def Y_SECOND : Op<"b">, Requires<[HasFast]>;
}
def X_UNRANKED : Op<"b">;
let Constraints = "$s = $d" in {
  def SAME : Op<"same $s", (outs Low:$d), (ins Low:$s)>;
  def MIXED : Op<"mixed $d, $s", (outs Low:$d), (ins High:$s)>;
}
def : InstAlias<"again $x, $x", (SAME Low:$x)>;
def : InstAlias<"minus", (LOAD R1, (parts zero_reg, -1), 2)>;
def : TokenAlias<".word", ".w">;

// EXPECTED
// out: enum MatchClassKind {
// out:   InvalidMatchClass = 0,
// out:   OptionalMatchClass = 1,
// out:   MCK__DOT_word, // .word
// out:   MCK__EXCLAIM_, // !
// out:   MCK__36_5, // $5
// out:   MCK__36_8, // $8
// out:   MCK__PCT_R2, // %R2
// out:   MCK__DOT_w, // .w
// out:   MCK__91_, // [
// out:   MCK__93_, // ]
// out:   MCK_r3, // r3
// out:   MCK_r3_DOT_w, // r3.w
// out:   MCK_x, // x
// out:   MCK__123_, // {
// out:   MCK__125_, // }
// out:   MCK_LAST_TOKEN = MCK__125_,
// out:   MCK_Reg7, // an intersection
// out:   MCK_Reg5, // an intersection
// out:   MCK_R3, // R3
// out:   MCK_Reg2, // an intersection
// out:   MCK_Pair, // Pair
// out:   MCK_High, // High
// out:   MCK_Low, // Low
// out:   MCK_Reg, // Reg
// out:   MCK_LAST_REGISTER = MCK_Reg,
// out:   MCK_Small, // SmallClass
// out:   MCK_Imm, // ImmAsmOperand
// out:   NumMatchClassKinds
// out: };
// out: } // namespace
// out: static const MatchEntry MatchTable0[] = {
// out:   {0 /* a */, Tiny::D_SHORT, Convert__Imm1_0__Imm1_1, AMFBS_None, {MCK_Imm, MCK_Imm},},
// out:   {0 /* a */, Tiny::B_SMALL, Convert__Small1_0, AMFBS_None, {MCK_Small},},
// out:   {0 /* a */, Tiny::C_FAST, Convert__Imm1_0, AMFBS_HasFast, {MCK_Imm},},
// out:   {0 /* a */, Tiny::A_WIDE, Convert__Imm1_0, AMFBS_None, {MCK_Imm},},
// out:   {2 /* again */, Tiny::SAME, Convert__Reg1_0__Tie0_1_2, AMFBS_None, {MCK_Low, MCK_Low},},
// out:   {8 /* b */, Tiny::Z_FIRST, Convert_NoOperands, AMFBS_None, {},},
// out:   {8 /* b */, Tiny::Y_SECOND, Convert_NoOperands, AMFBS_HasFast, {},},
// out:   {8 /* b */, Tiny::X_UNRANKED, Convert_NoOperands, AMFBS_None, {},},
// out:   {10 /* fix */, Tiny::FIXED, Convert_NoOperands, AMFBS_None, {MCK_R3, MCK__PCT_R2, MCK_r3, MCK__DOT_w, MCK__123_, MCK_r3, MCK__125_},},
// out:   {14 /* ld */, Tiny::LOAD, Convert__Reg1_1__Reg1_4__Imm1_5__imm_95_0, AMFBS_None, {MCK__DOT_w, MCK_Reg, MCK_x, MCK__91_, MCK_Reg, MCK_Imm, MCK__93_, MCK__EXCLAIM_, MCK__36_5, MCK__36_8},},
// out:   {22 /* minus */, Tiny::LOAD, Convert__regR1__reg0__imm_95__MINUS_1__imm_95_2, AMFBS_None, {},},
// out:   {28 /* mixed */, Tiny::MIXED, Convert__Reg1_0__Tie0_1_2, AMFBS_None, {MCK_Low, MCK_High},},
// out:   {39 /* same */, Tiny::SAME, Convert__Reg1_0__Tie0_1_1, AMFBS_None, {MCK_Low},},
// out: };
// out: static const MatchEntry MatchTable1[] = {
// out:   {0 /* a */, Tiny::D_SHORT, Convert__Imm1_0__Imm1_1, AMFBS_None, {MCK_Imm, MCK_Imm},},
// out:   {0 /* a */, Tiny::B_SMALL, Convert__Small1_0, AMFBS_None, {MCK_Small},},
// out:   {0 /* a */, Tiny::C_FAST, Convert__Imm1_0, AMFBS_HasFast, {MCK_Imm},},
// out:   {0 /* a */, Tiny::A_WIDE, Convert__Imm1_0, AMFBS_None, {MCK_Imm},},
// out:   {2 /* again */, Tiny::SAME, Convert__Reg1_0__Tie0_1_2, AMFBS_None, {MCK_Low, MCK_Low},},
// out:   {8 /* b */, Tiny::Z_FIRST, Convert_NoOperands, AMFBS_None, {},},
// out:   {8 /* b */, Tiny::Y_SECOND, Convert_NoOperands, AMFBS_HasFast, {},},
// out:   {8 /* b */, Tiny::X_UNRANKED, Convert_NoOperands, AMFBS_None, {},},
// out:   {10 /* fix */, Tiny::FIXED, Convert_NoOperands, AMFBS_None, {MCK_R3, MCK__PCT_R2, MCK_r3_DOT_w, MCK__123_, MCK_r3, MCK__125_},},
// out:   {17 /* ld.w */, Tiny::LOAD, Convert__Reg1_0__Reg1_3__Imm1_4__imm_95_0, AMFBS_None, {MCK_Reg, MCK_x, MCK__91_, MCK_Reg, MCK_Imm, MCK__93_, MCK__EXCLAIM_, MCK__36_5, MCK__36_8},},
// out:   {22 /* minus */, Tiny::LOAD, Convert__regR1__reg0__imm_95__MINUS_1__imm_95_2, AMFBS_None, {},},
// out:   {28 /* mixed */, Tiny::MIXED, Convert__Reg1_0__Tie0_1_2, AMFBS_None, {MCK_Low, MCK_High},},
// out:   {34 /* only */, Tiny::ONLY, Convert__Reg1_0, AMFBS_None, {MCK_Pair},},
// out:   {39 /* same */, Tiny::SAME, Convert__Reg1_0__Tie0_1_1, AMFBS_None, {MCK_Low},},
// out: };
