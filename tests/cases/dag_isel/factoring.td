// Arms share their first steps, and overtake only arms that cannot fit the same node.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "inputs/machine.td"

def any : Node<"ANY", 1, 1>;
def pick : Node<"PICK", 1, 1, [], [SDTCisVT<0, i32>, SDTCisVT<1, i32>]>;
def lonely : PatFrag<(ops node:$a), (any node:$a), "return N->hasOneUse();">;

foreach name = ["A", "B", "C"] in def name : Op<(outs Word:$d), (ins)>;
def WORD : Unary;
def LONG : Unary<Long>;
def FLOAT : Unary<Float>;

// The two arms for 1 come together over the arm for 2, but not over the one for any number.
let AddedComplexity = 40, Predicates = [HasFast] in def : Pat<(pick 1), (A)>;
let AddedComplexity = 30 in def : Pat<(pick 2), (B)>;
let AddedComplexity = 20, Predicates = [HasWide] in def : Pat<(pick 1), (B)>;
let AddedComplexity = 10, Predicates = [HasWide] in def : Pat<(pick imm), (C)>;
def : Pat<(pick 1), (C)>;

// Type checks move ahead of other checks, to make a switch.
def : Pat<(i32 (lonely Word:$a)), (WORD $a)>;
def : Pat<(f32 (any Float:$a)), (FLOAT $a)>;
def : Pat<(i64 (any Long:$a)), (LONG $a)>;
def : Pat<(i32 (any Word:$a)), (WORD (WORD $a))>;
// It would do just what the first of these does, and is dropped.
def : Pat<(i64 (any Long:$a)), (LONG $a)>;

// A pointer may be any integer, so those arms stay in their order, and there is no switch.
def address : Node<"ADDRESS", 1, 0>;
def POINTER : Op<(outs unknown:$d), (ins)>;
let AddedComplexity = 2, Predicates = [HasFast] in def : Pat<(i32 (address)), (A)>;
let AddedComplexity = 1, Predicates = [HasWide] in def : Pat<(iPTR (address)), (POINTER)>;
def : Pat<(i32 (address)), (B)>;
