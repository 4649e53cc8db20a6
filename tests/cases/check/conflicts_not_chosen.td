// COMMAND: check $FILE -I $ROOT/tests/cases/inputs --only unset-bits
include "words.td"

def Plain : Fixed<0x10>;
def Copy : Fixed<0x10>;

// EXPECTED
// out: 2 encodings checked: 0 cases of unset bits
