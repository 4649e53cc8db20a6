// The size of an arm counts all five bytes of a coverage step.
// ARGS: -gen-dag-isel -instrument-coverage
// DIFFERS: the reference counts three, so a selector that skips the arm lands inside it.
// SHOW: MatcherTable[]
include "inputs/machine.td"

def ONE : Unary;
def : Pat<(abs Word:$a), (ONE $a)>;
def : Pat<(freeze Word:$a), (i32 Word:$a)>;
