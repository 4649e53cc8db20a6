// ARGS: -gen-disassembler
// No word matches two of these, but there are four and no field divides them.
include "inputs/words.td"

def A : Fixed<{?, ?, ?, ?, ?, 0, 0, 0}>;
def B : Fixed<{?, ?, ?, ?, 0, 0, 1, ?}>;
def C : Fixed<{?, ?, ?, ?, 0, 1, ?, 1}>;
def D : Fixed<{?, ?, ?, ?, 1, ?, 1, 1}>;


// EXPECTED
// err: fail_no_common_field.td:8:5: error: DecoderTable8 has no field by which to tell 4 encodings apart: each run of bits in which they differ is fixed whole by none of them [decoder-conflict]
// err: def D : Fixed<{?, ?, ?, ?, 1, ?, 1, 1}>;
// err:     ^
// err: fail_no_common_field.td:5:5: note: .....000 is 'A'
// err: def A : Fixed<{?, ?, ?, ?, ?, 0, 0, 0}>;
// err:     ^
// err: fail_no_common_field.td:6:5: note: ....001. is 'B'
// err: def B : Fixed<{?, ?, ?, ?, 0, 0, 1, ?}>;
// err:     ^
// err: fail_no_common_field.td:7:5: note: ....01.1 is 'C'
// err: def C : Fixed<{?, ?, ?, ?, 0, 1, ?, 1}>;
// err:     ^
// err: fail_no_common_field.td:8:5: note: ....1.11 is 'D'
// err: def D : Fixed<{?, ?, ?, ?, 1, ?, 1, 1}>;
// err:     ^
// err: note: fix a bit in which they differ, give one another 'DecoderNamespace', or keep it from the decoder with 'isCodeGenOnly' or 'isAsmParserOnly'
