// ARGS: -gen-disassembler
// SHOW: uint8_t DecoderTable
// The run with the most values is tested first, and a special case comes before the general one.
include "inputs/words.td"

def General : Fixed<{0, 0, ?, ?, ?, ?, ?, 1}>;
def Special : Fixed<{0, 0, ?, 0, 0, ?, ?, 1}>;
def Other   : Fixed<{0, 1, ?, 1, ?, 0, ?, 1}>;
def Third   : Fixed<{1, 1, ?, ?, ?, ?, ?, 0}>;

def Hidden : Fixed<0xff> { let isCodeGenOnly = true; }
def Alias : Fixed<0xff> { let isAsmParserOnly = true; }
def Sizeless : Fixed<0xff> { let Size = 0; }
def Blank : Word8;
def Spare : AdditionalEncoding<Third> { bits<8> Inst = 0x80; let Size = 1; }

// EXPECTED
// out: static const uint8_t DecoderTable8[61] = {
// out:   OPC_SwitchField, 6, 2,              //  0: switch on Inst{7-6}
// out:   0, 18,                              //  3: case 0x0
// out:   OPC_CheckField, 0, 1, 1,            //  5:   Inst{0} must be 0x1
// out:   OPC_Scope, 8,                       //  9:   first try
// out:   OPC_CheckField, 3, 2, 0,            // 11:     Inst{4-3} must be 0x0
// out:   OPC_Decode, 200, 2, 0,              // 15:     Special, by decoder 0
// out:   OPC_Decode, 196, 2, 0,              // 19:   General, by decoder 0
// out:   1, 16,                              // 23: case 0x1
// out:   OPC_CheckField, 4, 1, 1,            // 25:   Inst{4} must be 0x1
// out:   OPC_CheckField, 2, 1, 0,            // 29:   Inst{2} must be 0x0
// out:   OPC_CheckField, 0, 1, 1,            // 33:   Inst{0} must be 0x1
// out:   OPC_Decode, 198, 2, 0,              // 37:   Other, by decoder 0
// out:   2, 8,                               // 41: case 0x2
// out:   OPC_CheckField, 0, 6, 0,            // 43:   Inst{5-0} must be 0x0
// out:   OPC_Decode, 201, 2, 0,              // 47:   Spare:Third, by decoder 0
// out:   3, 0,                               // 51: case 0x3
// out:   OPC_CheckField, 0, 1, 0,            // 53:   Inst{0} must be 0x0
// out:   OPC_Decode, 201, 2, 0,              // 57:   Third, by decoder 0
// out: };
