// Values that do not fit.
// COMMAND: encode $FILE Jump to=1024
// COMMAND: encode $FILE Jump to=-516
// COMMAND: encode $FILE Jump to=6
// COMMAND: encode $FILE Jump to=r1
// COMMAND: encode $FILE Huge imm=4722366482869645213696
// COMMAND: encode $FILE Move rd=1x rs=r7
// COMMAND: encode $FILE Cramped r=r4 pair=r1 m=r1 --mode Narrow
include "../inputs/odd_words.td"

// EXPECTED
// out: $ encode $FILE Jump to=1024
// out: $ encode $FILE Jump to=-516
// out: $ encode $FILE Jump to=6
// out: $ encode $FILE Jump to=r1
// out: $ encode $FILE Huge imm=4722366482869645213696
// out: $ encode $FILE Move rd=1x rs=r7
// out: $ encode $FILE Cramped r=r4 pair=r1 m=r1 --mode Narrow
// err: tablewright: error: 1024 does not fit the 10-bit field 'to', which takes -512 to 1023 [value-does-not-fit]
// err: tablewright: error: -516 does not fit the 10-bit field 'to', which takes -512 to 1023 [value-does-not-fit]
// err: tablewright: error: 6 does not fit 'to': the word keeps only the bits 0x3fc of it, and would lose 0x002 [value-loses-bits]
// err: tablewright: error: 'to' takes the number that the C++ method 'encodeScaled' would return, and not 'r1' [bad-field-value]
// err: tablewright: error: 4722366482869645213696 does not fit the 72-bit field 'imm', which takes -2^71 to 2^72-1 [value-does-not-fit]
// err: tablewright: error: 'rd' takes a number, such as 12, -12, 0xc or 0b1100, and not '1x' [bad-field-value]
// err: tablewright: error: 'rs' takes a register of 'High', and 'r7' is not one; did you mean 'r8'? [register-not-in-class]
// err: ../inputs/odd_words.td:8:5: note: the class has r8, r9, r10, r11, r12, r13, r14
// err: def High : RegisterClass<"Tiny", [i32], 32, (sequence "R%u", 8, 14)>;
// err:     ^
// err: tablewright: error: 'r4' does not fit 'r': the word keeps only the bits 0x3 of a register's number [register-does-not-fit]
// err: tablewright: error: 'pair' takes a register of 'Pair', and 'r1' is not one; did you mean 'r0'? [register-not-in-class]
// err: ../inputs/odd_words.td:12:5: note: the class has r0, r2
// err: def Pair : RegisterClass<"Tiny", [i64], 32, (add Pairs)>;
// err:     ^
// err: tablewright: error: 'm' takes a register of 'ByMode', and 'r1' is not one; did you mean 'r10'? [register-not-in-class]
// err: ../inputs/odd_words.td:13:5: note: the class has r8, r9, r10, r11, r12, r13, r14
// err: def ByMode : RegClassByHwMode<[DefaultMode, Wide], [High, Every]>;
// err:     ^
