// A file that holds no coverage data is ignored, with a warning.
// ARGS: -gen-global-isel -gisel-coverage-file=$ROOT/tests/cases/global_isel/inputs/selector.td
// SHOW: ::testSimplePredicate
include "inputs/selector.td"

def : Pat<(add Word:$a, Word:$b), (MIX $a, $b)>;

// EXPECTED
// out: bool FinchInstructionSelector::testSimplePredicate(unsigned) const {
// out:   llvm_unreachable("only a combiner's rules have simple predicates");
// out:   return false;
// out: }
// err: tablewright-tblgen: warning: the coverage file 'inputs/selector.td' is ignored: it ends in the middle of a name or a number [coverage-file]
