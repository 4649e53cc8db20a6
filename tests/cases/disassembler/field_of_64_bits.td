// ARGS: -gen-disassembler
// SHOW: uint8_t DecoderTable
include "inputs/words.td"

def A : Word128 { let Inst{95...32} = -1; }
def B : Word128 { let Inst{95...32} = 1; }

// EXPECTED
// out: static const uint8_t DecoderTable128[24] = {
// out:   OPC_SwitchField, 32, 64,            //  0: switch on Inst{95-32}
// out:   1, 4,                               //  3: case 0x1
// out:   OPC_Decode, 195, 2, 0,              //  5:   B, by decoder 0
// out:   255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 0, //  9: case 0xffffffffffffffff
// out:   OPC_Decode, 194, 2, 0,              // 20:   A, by decoder 0
// out: };
