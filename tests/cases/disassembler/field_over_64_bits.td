// ARGS: -gen-disassembler
// SHOW: uint8_t DecoderTable
// DIFFERS: the reference keeps 64 bits of a field or of a soft failure's mask, and loses the rest.
include "inputs/words.td"

class Long<bits<8> top> : Word128 {
  let Inst{127...120} = top;
  let Inst{119...64} = 0;
  let Inst{63...32} = 0x11;
}
def A : Long<0xa5>;
def B : Long<0xa6>;
def Alone : Long<0xa5> { let DecoderNamespace = "Alone"; }
def Soft : Word128 {
  let DecoderNamespace = "Soft";
  let Inst{71...64} = 2;
  bits<128> SoftFail = 0;
  let SoftFail{65...64} = 3;
}

// EXPECTED
// out: static const uint8_t DecoderTable128[27] = {
// out:   OPC_CheckField, 32, 64, 17,         //  0: Inst{95-32} must be 0x11
// out:   OPC_SwitchField, 96, 32,            //  4: switch on Inst{127-96}
// out:   128, 128, 128, 168, 10, 4,          //  7: case 0xa5000000
// out:   OPC_Decode, 194, 2, 0,              // 13:   A, by decoder 0
// out:   128, 128, 128, 176, 10, 0,          // 17: case 0xa6000000
// out:   OPC_Decode, 196, 2, 0,              // 23:   B, by decoder 0
// out: };
// out: static const uint8_t DecoderTableAlone128[16] = {
// out:   OPC_CheckField, 96, 32, 128, 128, 128, 168, 10, //  0: Inst{127-96} must be 0xa5000000
// out:   OPC_CheckField, 32, 64, 17,         //  8: Inst{95-32} must be 0x11
// out:   OPC_Decode, 195, 2, 0,              // 12: Alone, by decoder 0
// out: };
// out: static const uint8_t DecoderTableSoft128[29] = {
// out:   OPC_CheckField, 66, 6, 0,           //  0: Inst{71-66} must be 0x0
// out:   OPC_SoftFail, 128, 128, 128, 128, 128, 128, 128, 128, 128, 2, 128, 128, 128, 128, 128, 128, 128, 128, 128, 4, //  4: bits 0x00000000000000030000000000000000 fail softly
// out:   OPC_Decode, 197, 2, 0,              // 25: Soft, by decoder 0
// out: };
