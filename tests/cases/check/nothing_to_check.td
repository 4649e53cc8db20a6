// COMMAND: check $FILE -I $ROOT/tests/cases/inputs
include "words.td"

def Textual : Op<(outs), (ins)>;

// EXPECTED
// out: Nothing to check: no instruction has a 'Size' and describes its bits in 'Inst'.
