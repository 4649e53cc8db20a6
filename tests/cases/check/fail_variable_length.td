// COMMAND: check $FILE -I $ROOT/tests/cases/inputs
include "words.td"

// The shorter word is the start of the longer.
def Short : Dag<(ins), (ascend 0b00000001)>;
def Long : Dag<(ins i8imm:$x), (ascend 0b00000001, (operand "$x", 8))>;
def Other : Dag<(ins i8imm:$x), (ascend 0b00000010, (operand "$x", 8))>;

// EXPECTED
// out: fail_variable_length.td:6:5: error: no decoder can tell 'Long' from 'Short': 0x0001 matches both [conflict]
// out: def Long : Dag<(ins i8imm:$x), (ascend 0b00000001, (operand "$x", 8))>;
// out:     ^
// out: fail_variable_length.td:5:5: note: 'Short' is defined here
// out: def Short : Dag<(ins), (ascend 0b00000001)>;
// out:     ^
// out: 3 encodings checked: 1 conflict, 0 overlaps, 0 cases of unset bits, 0 cases of unencoded operands
// out: fail_variable_length.td: 1 error, 0 warnings (5 jobs of its build tried)
