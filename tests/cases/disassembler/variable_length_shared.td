// Encodings of three lengths share one table.
// ARGS: -gen-disassembler
// SHOW: uint8_t DecoderTable
include "inputs/words.td"

def Stop : Dag<(ins), (ascend 0b00000001)>;
def Push : Dag<(ins Reg:$r), (ascend 0b00000010, (operand "$r", 4), 0b0000)>;
def Far : Dag<(ins i32imm:$k), (ascend 0b00000011, (slice "$k", 15, 8), (slice "$k", 7, 0))>;

// EXPECTED
// out: static const uint8_t DecoderTable24[25] = {
// out:   OPC_SwitchField, 0, 8,              //  0: switch on Inst{7-0}
// out:   1, 4,                               //  3: case 0x1
// out:   OPC_Decode, 196, 2, 0,              //  5:   Stop, by decoder 0
// out:   2, 8,                               //  9: case 0x2
// out:   OPC_CheckField, 12, 4, 0,           // 11:   Inst{15-12} must be 0x0
// out:   OPC_Decode, 195, 2, 1,              // 15:   Push, by decoder 1
// out:   3, 0,                               // 19: case 0x3
// out:   OPC_Decode, 194, 2, 2,              // 21:   Far, by decoder 2
// out: };
