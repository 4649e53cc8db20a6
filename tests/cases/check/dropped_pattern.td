// Nothing gives the result of N2 a type.
// COMMAND: check $FILE -I $ROOT/examples/wren
include "Wren.td"
def N : SDNode<"WrenISD::N", SDTypeProfile<1, 1, [SDTCisVT<0, i32>]>>;
def N2 : SDNode<"WrenISD::N2", SDTypeProfile<1, 1, []>>;
def : Pat<(N (N2 GPR:$a)), (ADDI $a, 5)>;
def : Pat<(add GPR:$a, GPR:$b), (ADD $a, $b)>;

// EXPECTED
// out: dropped_pattern.td:6:1: warning: this pattern is left out of the selector, because nothing says what type '(N2 GPR:$a)' has; give it one with a cast such as '(i32 ...)' [dropped-pattern]
// out: def : Pat<(N (N2 GPR:$a)), (ADDI $a, 5)>;
// out: ^
// out: 27 encodings checked: 0 conflicts, 0 overlaps, 0 cases of unset bits, 0 cases of unencoded operands
// out: dropped_pattern.td: 0 errors, 1 warning (9 jobs of its build tried)
