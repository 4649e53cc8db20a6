// What is not bytes.
// COMMAND: decode $FILE 0x13,A
// COMMAND: decode $FILE 123
// COMMAND: decode $FILE addi
// COMMAND: decode $FILE ,
// COMMAND: decode $FILE 00 --mode Vide
include "../inputs/odd_words.td"

// EXPECTED
// out: $ decode $FILE 0x13,A
// out: $ decode $FILE 123
// out: $ decode $FILE addi
// out: $ decode $FILE ,
// out: $ decode $FILE 00 --mode Vide
// err: tablewright: error: 'A' has an odd number of digits; give two for each byte, with any leading zeros [bad-bytes]
// err: tablewright: error: '123' has an odd number of digits; give two for each byte, with any leading zeros [bad-bytes]
// err: tablewright: error: 'addi' is not hexadecimal bytes; write them as '13 05 10 00', '0x13,0x05' or '00100513' [bad-bytes]
// err: tablewright: error: there are no bytes; write them as '13 05 10 00', '0x13,0x05' or '00100513' [bad-bytes]
// err: tablewright: error: there is no hardware mode 'Vide'; the modes are DefaultMode, Narrow, Wide [unknown-mode]
