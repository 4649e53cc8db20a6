// COMMAND: show $FILE ADD --cpu cor
// COMMAND: show $FILE ADD --operands A0,A0,A0
// COMMAND: show $FILE ADD --cpu core --fields
// COMMAND: show $FILE Reg --cpu core
// COMMAND: show $FILE LOAD --cpu core --operands A0,A0
// COMMAND: show $FILE ADD --cpu core --operands A0,A0,A0,A0
// COMMAND: show $FILE ADD --cpu core --operands A0,,A0
// COMMAND: show $FILE ADD --cpu core --operands A0,A0,A2
// COMMAND: show $FILE ADD --cpu core --operands A0,A0,FLAGS
// COMMAND: show $FILE ADD --cpu core --operands A0,A0,noreg
// COMMAND: show $FILE ADD --cpu core --operands A0,A0,7
// COMMAND: show $FILE ADDI --cpu core --operands A0,A0,A1
// COMMAND: show $FILE ADDI --cpu core --operands A0,A0,0x10000000000000000
include "../inputs/predicated.td"


// EXPECTED
// out: $ show $FILE ADD --cpu cor
// out: $ show $FILE ADD --operands A0,A0,A0
// out: $ show $FILE ADD --cpu core --fields
// out: $ show $FILE Reg --cpu core
// out: $ show $FILE LOAD --cpu core --operands A0,A0
// out: $ show $FILE ADD --cpu core --operands A0,A0,A0,A0
// out: $ show $FILE ADD --cpu core --operands A0,,A0
// out: $ show $FILE ADD --cpu core --operands A0,A0,A2
// out: $ show $FILE ADD --cpu core --operands A0,A0,FLAGS
// out: $ show $FILE ADD --cpu core --operands A0,A0,noreg
// out: $ show $FILE ADD --cpu core --operands A0,A0,7
// out: $ show $FILE ADDI --cpu core --operands A0,A0,A1
// out: $ show $FILE ADDI --cpu core --operands A0,A0,0x10000000000000000
// err: tablewright: error: there is no processor 'cor'; did you mean 'core' or 'core-turbo'? [unknown-processor]
// err: tablewright: error: --operands needs --cpu [usage]
// err: tablewright: error: --fields does not go with --cpu [usage]
// err: Included from fail_operands.td:14:
// err: Included from ../inputs/predicated.td:2:
// err: ../inputs/tiny.td:15:5: error: 'Reg' is not an instruction [unknown-instruction]
// err: def Reg : RegisterClass<"Tiny", [i32], 32, (add A0, A1)>;
// err:     ^
// err: tablewright: error: 'LOAD' takes 3 operands (d, from.base, from.offset), and --operands has 2 [wrong-operand-count]
// err: tablewright: error: 'ADD' takes 3 operands (d, a, b), and --operands has 4 [wrong-operand-count]
// err: tablewright: error: 'a' has no value [missing-operand]
// err: tablewright: error: there is no register 'A2'; did you mean 'A0' or 'A1'? [unknown-register]
// err: tablewright: error: 'b' takes a register of 'Reg', and 'FLAGS' is not one [register-not-in-class]
// err: ../inputs/tiny.td:15:5: note: the class has A0, A1
// err: def Reg : RegisterClass<"Tiny", [i32], 32, (add A0, A1)>;
// err:     ^
// err: tablewright: error: 'b' takes a register of 'Reg', and 'noreg' is not one [register-not-in-class]
// err: ../inputs/tiny.td:15:5: note: the class has A0, A1
// err: def Reg : RegisterClass<"Tiny", [i32], 32, (add A0, A1)>;
// err:     ^
// err: tablewright: error: 'b' takes a register of 'Reg', and '7' is not one [register-not-in-class]
// err: ../inputs/tiny.td:15:5: note: the class has A0, A1
// err: def Reg : RegisterClass<"Tiny", [i32], 32, (add A0, A1)>;
// err:     ^
// err: tablewright: error: 'n' takes a number, such as 12, -12, 0xc or 0b1100, and not 'A1' [bad-field-value]
// err: tablewright: error: 0x10000000000000000 does not fit the 64-bit field 'n', which takes -2^63 to 2^64-1 [value-does-not-fit]
