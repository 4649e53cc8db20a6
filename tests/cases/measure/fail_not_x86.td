// COMMAND: measure $FILE
include "../inputs/tiny.td"

// EXPECTED
// err: Included from fail_not_x86.td:2:
// err: ../inputs/tiny.td:9:5: error: measure runs only X86's instructions, and this describes Tiny; 'tablewright snippets' writes its snippets for another harness [not-x86]
// err: def Tiny : Target { let InstructionSet = TinyInfo; }
// err:     ^
