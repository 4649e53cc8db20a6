// SoftFail, a repeated bit, sizes, modes, wide and variable-length words.
// COMMAND: decode $FILE 0503 --endian little
// COMMAND: decode $FILE 5502 --endian little
// COMMAND: decode $FILE 06 ff ff --endian little
// COMMAND: decode $FILE 0709 --mode Wide --endian little
// COMMAND: decode $FILE 07 01 00 00 00 00 00 00 00 80 --endian little
// COMMAND: decode $FILE 0a 23 51 45 --endian little
include "../inputs/odd_words.td"

// EXPECTED
// out: $ decode $FILE 0503 --endian little
// out: Lenient
// out:   word 0x0503, bytes [0x03,0x05]
// out:   soft failure: the bits 0x0a00 are not as they should be
// out: $ decode $FILE 5502 --endian little
// out: Twice
// out:   word 0x5502, bytes [0x02,0x55]
// out:     r=5  r5
// out: $ decode $FILE 06 ff ff --endian little
// out: At byte 0:
// out: Short
// out:   word 0x06, bytes [0x06]
// out:
// out: At byte 1:
// out: No instruction matches.
// out:
// out: At byte 2:
// out: No instruction matches.
// out: $ decode $FILE 0709 --mode Wide --endian little
// out: Modal
// out:   word 0x0709, bytes [0x09,0x07]
// out:   mode Wide
// out:     imm=7  raw, since printOperand has no known meaning
// out: $ decode $FILE 07 01 00 00 00 00 00 00 00 80 --endian little
// out: Huge
// out:   word 0x80000000000000000107, bytes [0x07,0x01,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x80]
// out:     imm=0x800000000000000001  raw
// out: $ decode $FILE 0a 23 51 45 --endian little
// out: Long
// out:   word 0x4551230a, bytes [0x0a,0x23,0x51,0x45]
// out:     rd=5       r5
// out:     imm=74565  0x12345, raw, since printOperand has no known meaning
