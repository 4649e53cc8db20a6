// Two patterns for the same operation under the same predicates, and one that is never reached.
// ARGS: -gen-fast-isel
include "../dag_isel/inputs/machine.td"

def A : Unary;
def B : Unary;

def : Pat<(abs Word:$a), (A $a)>;
def : Pat<(abs Word:$a), (B $a)>;

let Predicates = [HasFast] in
def : Pat<(bswap Word:$a), (A $a)>;
def : Pat<(bswap Word:$a), (B $a)>;

// EXPECTED
// err: fail_ambiguous.td:9:1: error: FastISel cannot choose between 'B' and 'A' for ISD::ABS on i32: their patterns have the same predicates; set FastISelShouldIgnore on one instruction [fast-isel-ambiguous]
// err: def : Pat<(abs Word:$a), (B $a)>;
// err: ^
// err: fail_ambiguous.td:8:1: note: the other pattern is here
// err: def : Pat<(abs Word:$a), (A $a)>;
// err: ^
// err: fail_ambiguous.td:12:1: error: FastISel would never choose 'A' for ISD::BSWAP on i32, since it tries 'B' first, which has no predicates; give this pattern a higher AddedComplexity [fast-isel-unreachable]
// err: def : Pat<(bswap Word:$a), (A $a)>;
// err: ^
// err: fail_ambiguous.td:13:1: note: the other pattern is here
// err: def : Pat<(bswap Word:$a), (B $a)>;
// err: ^
