// The file lists rule 1 for this target, and rule 0 for another.
// ARGS: -gen-global-isel -gisel-coverage-file=$ROOT/tests/cases/global_isel/inputs/selector.coverage
// SHOW: ::selectImpl
include "inputs/selector.td"

def Untested : Pat<(add Word:$a, Word:$b), (MIX $a, $b)>;
def Used : Pat<(sub Word:$a, Word:$b), (MIX $a, $b)>;
