// An operand in the opcode may fill the end of a map.
// ARGS: -gen-disassembler
// DIFFERS: the reference's count wraps round at 0xff, and it drops the instruction.
// SHOW: modRMTable[]
include "inputs/cisc.td"

def Last : X86Inst<0xf8, InOpcode, (ins GR8:$a)>;

// EXPECTED
// out: static const InstrUID modRMTable[] = {
// out:   0x0,
// out:   0x142, // 1: Last
// out:   0x0
// out: };
