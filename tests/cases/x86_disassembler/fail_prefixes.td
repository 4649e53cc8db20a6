// ARGS: -gen-disassembler
// DIFFERS: the reference checks this only with assertions, if at all.
include "inputs/cisc.td"

def BothLengths : X86Inst<0, Raw>, Evex { let hasVEX_L = true; let hasEVEX_L2 = true; }
def Misaligned : X86Inst<0x51, InOpcode, (ins GR64:$a)>;
def OpenPrefix : X86Inst<2, Raw>, Vex { let OpPrefixBits = 0; }

// EXPECTED
// err: fail_prefixes.td:5:5: error: 'BothLengths' asks for vectors of both 256 and 512 bits [bad-x86-prefix]
// err: def BothLengths : X86Inst<0, Raw>, Evex { let hasVEX_L = true; let hasEVEX_L2 = true; }
// err:     ^
// err: fail_prefixes.td:6:5: error: 'Misaligned' has an operand in the low bits of its opcode, so 0x51 must be a multiple of 8 [misaligned-x86-opcode]
// err: def Misaligned : X86Inst<0x51, InOpcode, (ins GR64:$a)>;
// err:     ^
// err: fail_prefixes.td:7:5: error: 'OpenPrefix' leaves its prefix open, which only a legacy encoding may; give it 'PS' for none, or 'PD', 'XS' or 'XD' [bad-x86-prefix]
// err: def OpenPrefix : X86Inst<2, Raw>, Vex { let OpPrefixBits = 0; }
// err:     ^
