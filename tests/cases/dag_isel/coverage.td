// An instrumented selector names the pattern that it chose, and the complex patterns that fit.
// ARGS: -gen-dag-isel -instrument-coverage
// SHOW: MatcherTable[]
// SHOW: bool CheckComplexPattern
// SHOW: StringRef getPatternForIndex
include "inputs/machine.td"

def small : ImmLeaf<i32, "return isInt<8>(Imm);">;
def base : ComplexPattern<i32, 1, "selectBase">;
def negated : SDNodeXForm<imm, "return negate(N);">;
def IMM : WithInteger;

multiclass Shift {
  def : Pat<(shl base:$a, small:$b), (IMM Word:$a, (negated imm:$b))>;
}
defm : Shift;
