// X86's encoder is C++ alone.
// COMMAND: decode $FILE 90
// COMMAND: encode $FILE NOOP
include "llvm/Target/Target.td"
def Info : InstrInfo;
def X86 : Target { let InstructionSet = Info; }

// EXPECTED
// out: $ decode $FILE 90
// out: $ encode $FILE NOOP
// err: fail_x86.td:6:5: error: X86 describes no bits in 'Inst', so it cannot be encoded or decoded from its description; 'tablewright encodings --format json' gives an instruction's opcode, map, prefix and form [no-inst-bits]
// err: def X86 : Target { let InstructionSet = Info; }
// err:     ^
// err: fail_x86.td:6:5: error: X86 describes no bits in 'Inst', so it cannot be encoded or decoded from its description; 'tablewright encodings --format json' gives an instruction's opcode, map, prefix and form [no-inst-bits]
// err: def X86 : Target { let InstructionSet = Info; }
// err:     ^
