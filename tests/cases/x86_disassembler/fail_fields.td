// ARGS: -gen-disassembler
// DIFFERS: the reference checks this only with assertions, if at all.
include "inputs/cisc.td"

def NoSuchForm : X86Inst<0, 11>;
def NoSuchMap : X86Inst<1, Raw> { let OpMapBits = 12; }
def Unset : X86Inst<2, Raw> { let Opcode = ?; }

// EXPECTED
// err: fail_fields.td:5:5: error: field 'FormBits' of 'NoSuchForm' is 11, which means nothing to X86 [bad-x86-field]
// err: def NoSuchForm : X86Inst<0, 11>;
// err:     ^
// err: fail_fields.td:5:18: note: 'FormBits' was set here
// err: def NoSuchForm : X86Inst<0, 11>;
// err:                  ^
// err: fail_fields.td:6:5: error: field 'OpMapBits' of 'NoSuchMap' is 12, which means nothing to X86 [bad-x86-field]
// err: def NoSuchMap : X86Inst<1, Raw> { let OpMapBits = 12; }
// err:     ^
// err: fail_fields.td:6:39: note: 'OpMapBits' was set here
// err: def NoSuchMap : X86Inst<1, Raw> { let OpMapBits = 12; }
// err:                                       ^
// err: fail_fields.td:7:5: error: field 'Opcode' of 'Unset' is { ?, ?, ?, ?, ?, ?, ?, ? }, which means nothing to X86 [bad-x86-field]
// err: def Unset : X86Inst<2, Raw> { let Opcode = ?; }
// err:     ^
// err: fail_fields.td:7:35: note: 'Opcode' was set here
// err: def Unset : X86Inst<2, Raw> { let Opcode = ?; }
// err:                                   ^
