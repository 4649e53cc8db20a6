// A file that holds no coverage data is ignored, with a warning.
// ARGS: -gen-global-isel -gisel-coverage-file=$ROOT/tests/cases/global_isel/inputs/selector.td
// SHOW: ::testSimplePredicate
include "inputs/selector.td"

def : Pat<(add Word:$a, Word:$b), (MIX $a, $b)>;
