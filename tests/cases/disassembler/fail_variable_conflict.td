// ARGS: -gen-disassembler
// The longer starts like the shorter, and a decoder may not look past the end of the shorter.
include "inputs/words.td"

def Short : Dag<(ins), (ascend 0b00000001)>;
def Long : Dag<(ins), (ascend 0b00000001, 0b11110000)>;


// EXPECTED
// err: fail_variable_conflict.td:6:5: error: DecoderTable16 cannot tell 'Long' from 'Short': the word 0xf001 matches both [decoder-conflict]
// err: def Long : Dag<(ins), (ascend 0b00000001, 0b11110000)>;
// err:     ^
// err: fail_variable_conflict.td:5:5: note: 00000001 is 'Short'
// err: def Short : Dag<(ins), (ascend 0b00000001)>;
// err:     ^
// err: fail_variable_conflict.td:6:5: note: 11110000 00000001 is 'Long'
// err: def Long : Dag<(ins), (ascend 0b00000001, 0b11110000)>;
// err:     ^
// err: note: fix a bit in which they differ, give one another 'DecoderNamespace', or keep it from the decoder with 'isCodeGenOnly' or 'isAsmParserOnly'
