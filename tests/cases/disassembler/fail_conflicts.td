// ARGS: -gen-disassembler
// The larger conflict comes first. A bit that fails softly tells nothing apart.
include "inputs/words.td"

def Join : Word8<(ins Reg:$s), (outs Reg:$d)> { bit d; bit s; let Inst = {0b001100, d, s}; }
def Clear : Word8<(ins), (outs Reg:$d)> { bit d; let Inst = {0b001100, d, ?}; }

def Halt : Fixed<0xf0> { bits<8> SoftFail = 3; }
def Wait : Fixed<0xf1> { bits<8> SoftFail = 3; }
def Stop : Fixed<{1, 1, 1, 1, 0, 0, ?, ?}>;


// EXPECTED
// err: fail_conflicts.td:9:5: error: DecoderTable8 cannot tell 'Wait' from 'Halt': the word 0xf0 matches both [decoder-conflict]
// err: def Wait : Fixed<0xf1> { bits<8> SoftFail = 3; }
// err:     ^
// err: fail_conflicts.td:8:5: note: 111100ss is 'Halt'
// err: def Halt : Fixed<0xf0> { bits<8> SoftFail = 3; }
// err:     ^
// err: fail_conflicts.td:9:5: note: 111100ss is 'Wait'
// err: def Wait : Fixed<0xf1> { bits<8> SoftFail = 3; }
// err:     ^
// err: fail_conflicts.td:10:5: note: 111100.. is 'Stop'
// err: def Stop : Fixed<{1, 1, 1, 1, 0, 0, ?, ?}>;
// err:     ^
// err: note: fix a bit in which they differ, give one another 'DecoderNamespace', or keep it from the decoder with 'isCodeGenOnly' or 'isAsmParserOnly'
// err: fail_conflicts.td:6:5: error: DecoderTable8 cannot tell 'Clear' from 'Join': the word 0x30 matches both [decoder-conflict]
// err: def Clear : Word8<(ins), (outs Reg:$d)> { bit d; let Inst = {0b001100, d, ?}; }
// err:     ^
// err: fail_conflicts.td:5:5: note: 001100.. is 'Join'
// err: def Join : Word8<(ins Reg:$s), (outs Reg:$d)> { bit d; bit s; let Inst = {0b001100, d, s}; }
// err:     ^
// err: fail_conflicts.td:6:5: note: 001100.. is 'Clear'
// err: def Clear : Word8<(ins), (outs Reg:$d)> { bit d; let Inst = {0b001100, d, ?}; }
// err:     ^
// err: note: fix a bit in which they differ, give one another 'DecoderNamespace', or keep it from the decoder with 'isCodeGenOnly' or 'isAsmParserOnly'
