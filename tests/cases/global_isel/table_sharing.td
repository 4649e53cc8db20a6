// Which checks neighbouring rules share.
// ARGS: -gen-global-isel
// SHOW: rules in
include "inputs/table_target.td"

def FIRST : Unary<Words>;
def SECOND : Unary<Words>;

// A C++ predicate is shared, unless it reads the operands that the rules remember.
class Tested<SDNode base, bit reads_operands> : PatFrag<(ops node:$x), (base node:$x)> {
  let PredicateCode = "return isGood(N);";
  let GISelPredicateCode = "return isGood(MI);";
  let PredicateCodeUsesOperands = reads_operands;
}
def good_abs : Tested<abs, false>;
def good_swap : Tested<bswap, true>;
foreach result = [FIRST, SECOND] in {
  def : Pat<(good_abs i32:$a), (result $a)>;
  def : Pat<(good_swap i32:$a), (result $a)>;
}

// Any two leaf predicates on one operand count as the same check, so `odd` is never tested.
class Leaf<string test> : PatLeaf<(i32 Words:$x), test> { let GISelLeafPredicateCode = test; }
def even : Leaf<"return isEven(Reg);">;
def odd : Leaf<"return isOdd(Reg);">;
def : Pat<(ctpop even:$a), (FIRST $a)>;
def : Pat<(ctpop odd:$a), (SECOND $a)>;

// A repeated operand is compared once for the rules that give it the same name.
def : Pat<(sub i32:$a, i32:$a), (FIRST $a)>;
def : Pat<(sub i32:$a, i32:$a), (SECOND $a)>;
def : Pat<(shl i32:$a, i32:$a), (FIRST $a)>;
def : Pat<(shl i32:$b, i32:$b), (SECOND $b)>;
