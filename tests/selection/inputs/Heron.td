// The patterns and rules that selection_test.cpp runs, in its order.
include "machine.td"

// GlobalISel's selector.

class Leaf<int rest> : PatLeaf<(i32 Word:$x), "return number(Op) % 2 == "#rest#";"> {
  let GISelLeafPredicateCode = "return number(MO) % 2 == "#rest#";";
}
def even : Leaf<0>;
def odd : Leaf<1>;
def : Pat<(ctpop even:$a), (FIRST $a)>;
def : Pat<(ctpop odd:$a), (SECOND $a)>;

def : Pat<(i64 (anyext i32:$a)), (SUBREG_TO_REG (i32 0), Word:$a, low)>;
def : Pat<(i64 (anyext i32:$a)), (SUBREG_TO_REG (i32 0), Single:$a, single)>;

def : Pat<(sub (xor i32:$a, i32:$b), i32:$a), (FIRST2 $a, $b)>;
def : Pat<(sub (sdiv i32:$a, i32:$b), i32:$a), (SECOND2 $a, $b)>;
def : Pat<(sub i32:$a, i32:$a), (FIRST $a)>;

class Tested<dag operands, list<dag> trees, string test, bit reads_operands = true>
    : PatFrags<operands, trees, "return "#!subst("*", "", test)#";"> {
  let GISelPredicateCode = "return "#test#";";
  let PredicateCodeUsesOperands = reads_operands;
}

// This predicate takes the shape of its fragment for granted.
def of_abs : PatFrag<(ops node:$a), (cttz (abs node:$a)), "return true;"> {
  let GISelPredicateCode = [{
    return number(definer(MI.getOperand(1), TargetOpcode::G_ABS).getOperand(1)) == 0;
  }];
}
def : Pat<(i32 (of_abs Word:$a)), (FIRST $a)>;
def : Pat<(i32 (of_abs Single:$a)), (SECOND $a)>;

// Here only an inner instruction has the operand that the predicate reads.
def of_zero : Tested<(ops node:$a), [(ctlz (abs node:$a))], "number(*Operands[0]) == 0">;
def : Pat<(i32 (of_zero Word:$a)), (FIRST $a)>;
def : Pat<(i32 (of_zero Single:$a)), (SECOND $a)>;

def ascending : Tested<(ops node:$a, node:$b), [(urem node:$a, node:$b)],
                       "number(*Operands[0]) <= number(*Operands[1])">;
def odd_abs : Tested<(ops node:$a), [(abs node:$a)], "number(*Operands[0]) % 2 == 1">;
def : Pat<(ascending Word:$a, Word:$a), (FIRST $a)>;
def : Pat<(ascending Word:$a, (odd_abs Word:$b)), (SECOND2 $a, $b)>;

def : Pat<(udiv Word:$a, odd:$a), (FIRST $a)>;
let AddedComplexity = -1 in def : Pat<(udiv Word:$a, Word:$b), (SECOND2 $a, $b)>;

def of_odd : PatFrag<(ops node:$a), (bitreverse node:$a)> {
  let GISelPredicateCode = "return number(MI.getOperand(1)) % 2 == 1;";
}
def : Pat<(of_odd Word:$a), (FIRST $a)>;

// The two sets of predicates would have one name.
def A : Predicate<"true">;
def B : Predicate<"true">;
def A_B : Predicate<"false">;
let Predicates = [A_B] in def : Pat<(smin Word:$a, Word:$b), (FIRST2 $a, $b)>;
let Predicates = [A, B] in def : Pat<(smin Word:$a, Word:$b), (SECOND2 $a, $b)>;

def ROTATED : Op<(outs Word:$r, Word:$q), (ins Word:$a, Word:$b),
                 [(set Word:$q, Word:$r, (udivrem Word:$a, Word:$b))]>;
def : GINodeEquiv<G_UDIVREM, udivrem>;

let mayLoad = true in def LOAD : Op<(outs Word:$d), (ins Word:$p)>;
def demanding_load : PatFrag<(ops node:$p), (unindexedload node:$p)> {
  let IsLoad = true;
  let AddressSpaces = [2];
  let MinAlignment = 4;
  let MemoryVT = i16;
}
def : Pat<(i32 (demanding_load Word:$p)), (LOAD $p)>;

class Node<string name, int results, int operands, list<SDNodeProperty> properties = []>
    : SDNode<"HeronISD::"#name,
             SDTypeProfile<results, operands,
                           !foreach(i, !range(!add(results, operands)), SDTCisVT<i, i32>)>,
             properties>;
class Generic<dag inputs> : GenericInstruction {
  let Namespace = "Heron";
  let OutOperandList = (outs type0:$d);
  let InOperandList = inputs;
  let hasSideEffects = false;
}

// Two nodes stand for one opcode, and the rule for the shorter looks at only one input.
def G_BOTH : Generic<(ins type0:$a, type0:$b)>;
def both : Node<"BOTH", 1, 2>;
def former : Node<"FORMER", 1, 1>;
foreach node = [both, former] in def : GINodeEquiv<G_BOTH, node>;
let AddedComplexity = 10 in def : Pat<(both Word:$a, Word:$b), (FIRST2 $a, $b)>;
def : Pat<(former Word:$a), (SECOND $a)>;

// SelectionDAG's selector.

def : Pat<(add 7, Word:$a), (FIRST $a)>;
def : Pat<(xor Word:$a, 0xfffffffe), (SECOND $a)>;
def mad : Node<"MAD", 1, 3, [SDNPCommutative]>;
def : Pat<(mad 3, Word:$a, Word:$b), (FIRST2 $a, $b)>;

def join : Node<"JOIN", 1, 2, [SDNPAssociative]>;
def : Pat<(join (join Word:$a, 5), Word:$b), (FIRST2 $a, $b)>;
let AddedComplexity = -1 in def : Pat<(join Word:$a, Word:$b), (SECOND2 $a, $b)>;

def pair : SDNode<"HeronISD::PAIR", SDTypeProfile<2, 1, [SDTCisVT<0, i32>, SDTCisVT<2, i32>]>>;
def WORDS : Op<(outs Word:$d, Word:$e), (ins Word:$a)>;
def HALVE : Op<(outs Word:$d, Long:$e), (ins Word:$a)>;
def : Pat<(pair Word:$a), (WORDS $a)>;
def : Pat<(pair Word:$a), (HALVE $a)>;

def triple : Node<"TRIPLE", 3, 1>;
def CYCLE : Op<(outs Word:$y, Word:$z, Word:$x), (ins Word:$a),
               [(set Word:$x, Word:$y, Word:$z, (triple Word:$a))]>;

def give : Node<"GIVE", 1, 1, [SDNPOutGlue]>;
def : Pat<(sra (give Word:$a), Word:$b), (FIRST2 $a, $b)>;

def zero_first : Tested<(ops node:$a, node:$b), [(srem node:$a, node:$b), (srem node:$b, node:$a)],
                        "number(*Operands[0]) == 0">;
def : Pat<(zero_first Word:$a, Word:$b), (FIRST2 $a, $b)>;

def loaded : ComplexPattern<i32, 1, "selectLoaded", [], [SDNPHasChain, SDNPMayLoad]>;
def SWAP_LOADED : Op<(outs Word:$d), (ins Word:$p), [(set Word:$d, (bswap (loaded Word:$p)))]>;

// The combiner.

class Rule<dag from, dag to> : GICombineRule<(defs root:$r), from, to>;

def undo_add : Rule<(match (G_ADD $t, $x, $y), (G_SUB $r, $t, $y)), (apply (G_FREEZE $r, $x))>;
def undo_or : Rule<(match (G_OR $t, $x, $y), (G_SUB $r, $t, $y)), (apply (G_XOR $r, $t, $y))>;

foreach inner = [G_ABS, G_BSWAP] in
  def inverse_#inner : Rule<(match (inner $t, $x), (G_BITREVERSE $r, $t),
                                   [{ return number(${x}) == 0; }]),
                            (apply (inner $r, $x))>;

def plus_one : GICombinePatFrag<(outs root:$sum), (ins $x), [
  (pattern (G_ADD $sum, $x, 1)), (pattern (G_ADD $sum, 1, $x))]>;
def increment : Rule<(match (plus_one $r, $x)),
                     (apply [{ outs() << "increment %" << number(${x}) << '\n'; }])>;

def from_byte : GICombinePatFrag<(outs root:$d), (ins $x), [(pattern (G_SEXT $d, i8:$x))]>;
def widen : Rule<(match (from_byte $r, $x)), (apply (G_ANYEXT $r, $x))>;

def sum_alone : Rule<(match (G_UADDO $sum, $carry, $x, $y), (G_FREEZE $r, $sum)),
                     (apply (G_ADD $r, $x, $y))>;

def G_LIST : Generic<(ins type0:$a, variable_ops)>;
def long_list : Rule<(match (G_LIST $r, $a, $b, i32:$c, GIVariadic<>:$rest)),
                     (apply (G_FREEZE $r, $c))>;

def HeronRules : GICombiner<"HeronCombiner", !instances<Rule>()>;
