// COMMAND: check $FILE -I $ROOT/tests/cases/inputs
// COMMAND: check $FILE -I $ROOT/tests/cases/inputs --only conflict
include "words.td"

def Textual : Op<(outs), (ins)>;

// EXPECTED
// out: $ check $FILE -I $ROOT/tests/cases/inputs
// out: nothing_to_check.td: 0 errors, 0 warnings (3 jobs of its build tried)
// out: $ check $FILE -I $ROOT/tests/cases/inputs --only conflict
// out: Nothing to check: no instruction has a 'Size' and describes its bits in 'Inst'.
