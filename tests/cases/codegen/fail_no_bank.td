// ARGS: -gen-register-bank
// DIFFERS: the reference crashes.
include "../inputs/tiny.td"

// EXPECTED
// err: Included from fail_no_bank.td:3:
// err: ../inputs/tiny.td:9:5: error: 'Tiny' has no record of class 'RegisterBank' [no-register-bank]
// err: def Tiny : Target { let InstructionSet = TinyInfo; }
// err:     ^
