// Each kind of node and leaf that a rule can match.
// ARGS: -gen-global-isel -optimize-match-table=false -warn-on-skipped-patterns
// EXPECT: reference
include "inputs/selector.td"

def HasMix : Predicate<"Subtarget->hasMix()">;
def Always : Predicate<"">;
def ForSize : Predicate<"MF->forSize()"> { let RecomputePerFunction = true; }

// Registers, a repeated name, nested instructions and their commuted variants.
let Predicates = [HasMix, Always, ForSize] in
def ADD : Op<(outs Word:$rd), (ins Word:$a, Word:$b), [(set Word:$rd, (add Word:$a, Word:$b))]>;
def : Pat<(mul i32:$a, i32:$a), (MOV $a)>;
def : Pat<(add (shl Word:$a, (i32 2)), Word:$b), (MIX $a, $b)>;
def : Pat<(sub Word:$a, W0), (MOV $a)>;

// Constants.
def small : ImmLeaf<i32, [{ return Imm < 16; }]>;
def odd : IntImmLeaf<i32, [{ return Imm[0]; }]>;
def zero : FPImmLeaf<f32, [{ return Imm.isZero(); }]>;
def FMOVI : Op<(outs Float:$rd), (ins f32imm:$value)>;
def : Pat<(i32 7), (MOVI 7)>;
def : Pat<(i32 small:$value), (MOVI imm:$value)>;
def : Pat<(or Word:$a, odd:$value), (MIXI $a, imm:$value)>;
def : Pat<(f32 zero:$value), (FMOVI fpimm:$value)>;
def : Pat<(sext_inreg Word:$a, i8), (MIXI $a, 8)>;

def VNOT : Op<(outs Vector:$rd), (ins Vector:$a)>;
def : Pat<(xor Vector:$a, immAllOnesV), (VNOT $a)>;
def : Pat<(sub immAllZerosV, Vector:$a), (VNOT $a)>;

// Comparisons and blocks.
def FEQ : Op<(outs Word:$rd), (ins Float:$a, Float:$b)>;
def JUMP : Op<(outs), (ins unknown:$to), [(br bb:$to)]>;
def : Pat<(i32 (setlt Word:$a, Word:$b)), (MIX $a, $b)>;
def : Pat<(i32 (setoeq f32:$a, f32:$b)), (FEQ $a, $b)>;

// Intrinsics, with immediate and pointer arguments.
let TargetPrefix = "finch" in {
  def int_finch_spin : Intrinsic<[llvm_i32_ty], [llvm_i32_ty, llvm_i32_ty],
                                 [IntrNoMem, ImmArg<ArgIndex<1>>]>;
  def int_finch_vote : Intrinsic<[llvm_i32_ty], [llvm_ptr_ty], [IntrReadMem, IntrConvergent]>;
}
def turns : TImmLeaf<i32, [{ return Imm < 32; }]>;
def : Pat<(int_finch_spin Word:$a, 0), (MOV $a)>;
def : Pat<(int_finch_spin Word:$a, turns:$value), (MIXI $a, timm:$value)>;
def : Pat<(int_finch_vote Word:$address), (LOAD $address)>;

// Complex patterns, whole and in parts.
def shifted : ComplexPattern<i32, 2, "selectShifted">;
def gi_shifted : GIComplexOperandMatcher<s32, "matchShifted">, GIComplexPatternEquiv<shifted>;
def shift : Operand<i32> { let MIOperandInfo = (ops Word, i32imm); }
def ANDS : Op<(outs Word:$rd), (ins shift:$a, shift:$b)>;
def : Pat<(and shifted:$a, shifted:$b), (ANDS shifted:$b, shifted:$a)>;
def : Pat<(xor (shifted Word:$a, i32imm:$by), (shifted Word:$a, i32imm:$by)), (MIXI $a, $by)>;

// Predicates in C++, on an instruction, its operands and a leaf.
def disjoint : PatFrag<(ops node:$x, node:$y), (or (ctpop node:$y), node:$x), [{ return true; }]> {
  let GISelPredicateCode = [{ return areDisjoint(*Operands[0], *Operands[1]); }];
  let PredicateCodeUsesOperands = true;
}
def positive : PatLeaf<(i32 Word:$a), [{ return true; }]> {
  let GISelLeafPredicateCode = [{ return isPositive(Reg); }];
}
def lone_ctlz : PatFrag<(ops node:$a), (ctlz node:$a)> { let HasOneUse = true; }
def : Pat<(disjoint Word:$a, Word:$b), (MIX $a, $b)>;
def : Pat<(abs positive:$a), (MOV Word:$a)>;
def : Pat<(i32 (cttz (i32 (lone_ctlz Word:$a)))), (MOV $a)>;

// A fragment's flags override its pattern's.
def strict_swap : PatFrag<(ops node:$a), (bswap (bswap node:$a))>, GISelFlags {
  let GIIgnoreCopies = false;
}
let GIIgnoreCopies = true in
def : Pat<(udiv (strict_swap Word:$a), Word:$a), (MOV $a)>, GISelFlags;

// A pointer into an address space.
def far : PtrValueType<i32, 3>;
def Far : RegisterClass<"Finch", [far], 32, (add W2, W3)>;
def FAR : Op<(outs Far:$rd), (ins Far:$a)>;
def : Pat<(far (bitreverse far:$a)), (FAR $a)>;

// EXPECTED
