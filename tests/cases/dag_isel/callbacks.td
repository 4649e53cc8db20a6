// Predicates, complex patterns and transforms, numbered by how often the table uses them.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
// SHOW: bool CheckPatternPredicate
// SHOW: bool CheckNodePredicate
// SHOW: bool CheckComplexPattern
// SHOW: SDValue RunSDNodeXForm
include "inputs/machine.td"

def small : ImmLeaf<i32, "return isInt<8>(Imm);">;
// Has the same code, and so the same number.
def tiny : ImmLeaf<i32, "return isInt<8>(Imm);">;
def even : IntImmLeaf<i32, "return !Imm[0];">;
def ordered_sub : PatFrag<(ops node:$x, node:$y), (sub node:$x, node:$y),
                          "return Operands[0] < Operands[1];"> {
  let PredicateCodeUsesOperands = 1;
}
def negated : SDNodeXForm<imm, "return negate(N);">;
def itself : SDNodeXForm<add, "return SDValue(N, 0);">;

let WantsRoot = true, WantsParent = true in
def shifted : ComplexPattern<i32, 2, "selectShifted", [shl, mul]>;
def halves : ComplexPattern<i32, 2, "selectHalves">;
def shift_operand : Operand<i32> { let MIOperandInfo = (ops Word, i32imm); }

def IMM : WithInteger;
def TWO : Binary;
def SHIFT : Op<(outs Word:$d), (ins shift_operand:$a)>;

def : Pat<(sra Word:$a, even:$b), (IMM $a, (negated imm:$b))>;
def : Pat<(srl Word:$a, small:$b), (IMM $a, imm:$b)>;
def : Pat<(rotl Word:$a, tiny:$b), (IMM (itself $a), imm:$b)>;
let Predicates = [HasFast] in
def : Pat<(ordered_sub Word:$a, Word:$b), (TWO $b, $a)>;
let Predicates = [HasWide] in {
  // At the root it is tried for each of its opcodes.
  def : Pat<(i32 shifted:$a), (SHIFT shifted:$a)>;
  def : Pat<(ctpop (halves Word:$high, Word:$low)), (TWO $low, $high)>;
}
