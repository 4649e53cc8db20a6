// COMMAND: check $FILE -I $ROOT/tests/cases/inputs --only conflicts
include "words.td"

def Plain : Fixed<0x10>;

// EXPECTED
// err: tablewright: error: --only takes conflict, overlap, unset-bits, unencoded-operand, collision, swallowed-encoding, swallowed-syntax, unscheduled, dropped-pattern, untested-predicate, sub-register-offset, hidden-argument, build, and not 'conflicts' [unknown-kind]
