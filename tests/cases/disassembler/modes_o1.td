// ARGS: -gen-disassembler --suppress-per-hwmode-duplicates=O1
// SHOW: uint8_t DecoderTable
include "inputs/modes.td"

// EXPECTED
// out: static const uint8_t DecoderTable8[15] = {
// out:   OPC_SwitchField, 0, 8,              //  0: switch on Inst{7-0}
// out:   1, 4,                               //  3: case 0x1
// out:   OPC_Decode, 196, 2, 0,              //  5:   Plain:Varies, by decoder 0
// out:   4, 0,                               //  9: case 0x4
// out:   OPC_Decode, 195, 2, 0,              // 11:   Common, by decoder 0
// out: };
// out: static const uint8_t DecoderTable_Narrow8[15] = {
// out:   OPC_SwitchField, 0, 8,              //  0: switch on Inst{7-0}
// out:   2, 4,                               //  3: case 0x2
// out:   OPC_Decode, 196, 2, 0,              //  5:   Squeezed:Varies, by decoder 0
// out:   4, 0,                               //  9: case 0x4
// out:   OPC_Decode, 195, 2, 0,              // 11:   Common, by decoder 0
// out: };
// out: static const uint8_t DecoderTableExtra8[8] = {
// out:   OPC_CheckField, 0, 8, 5,            // 0: Inst{7-0} must be 0x5
// out:   OPC_Decode, 194, 2, 0,              // 4: Apart, by decoder 0
// out: };
// out: static const uint8_t DecoderTableLong_Wide8[8] = {
// out:   OPC_CheckField, 0, 8, 3,            // 0: Inst{7-0} must be 0x3
// out:   OPC_Decode, 196, 2, 0,              // 4: Stretched:Varies, by decoder 0
// out: };
