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
