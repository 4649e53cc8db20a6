// Two instructions of one context with the same bytes. The error is at the target.
// ARGS: -gen-disassembler
include "inputs/cisc.td"

def Copy : X86Inst<0x10, FromRegister, (ins GR32:$a, GR32:$b)>;
def Fence : X86Inst<0x10, !add(Exact, 0x28)>;

// EXPECTED
// err: Included from fail_conflict.td:3:
// err: inputs/cisc.td:5:5: error: 'Copy' and 'Fence' cannot be told apart: both have the opcode 0x10 with ModR/M 0xe8 in context IC [decoding-conflict]
// err: def X86 : Target { let InstructionSet = Info; }
// err:     ^
// err: fail_conflict.td:5:5: note: 'Copy' is defined here
// err: def Copy : X86Inst<0x10, FromRegister, (ins GR32:$a, GR32:$b)>;
// err:     ^
// err: fail_conflict.td:6:5: note: 'Fence' is defined here; if it is only another name for those bytes, set 'isCodeGenOnly' or 'isAsmParserOnly'
// err: def Fence : X86Inst<0x10, !add(Exact, 0x28)>;
// err:     ^
