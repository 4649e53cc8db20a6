// ARGS: -gen-disassembler
// SHOW: uint8_t DecoderTable
// None of the three fixes all of bits 2 to 0, and no bit is fixed by all of them.
include "inputs/words.td"

def A : Fixed<{?, ?, ?, ?, ?, ?, 0, 0}>;
def B : Fixed<{?, ?, ?, ?, ?, 0, 1, ?}>;
def C : Fixed<{?, ?, ?, ?, ?, 1, ?, 1}>;

// EXPECTED
// out: static const uint8_t DecoderTable8[33] = {
// out:   OPC_Scope, 8,                       //  0: first try
// out:   OPC_CheckField, 0, 2, 0,            //  2:   Inst{1-0} must be 0x0
// out:   OPC_Decode, 194, 2, 0,              //  6:   A, by decoder 0
// out:   OPC_SwitchField, 2, 1,              // 10: switch on Inst{2}
// out:   0, 8,                               // 13: case 0x0
// out:   OPC_CheckField, 1, 1, 1,            // 15:   Inst{1} must be 0x1
// out:   OPC_Decode, 195, 2, 0,              // 19:   B, by decoder 0
// out:   1, 0,                               // 23: case 0x1
// out:   OPC_CheckField, 0, 1, 1,            // 25:   Inst{0} must be 0x1
// out:   OPC_Decode, 196, 2, 0,              // 29:   C, by decoder 0
// out: };
