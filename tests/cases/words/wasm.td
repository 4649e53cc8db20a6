// WebAssembly's opcodes take one to three bytes, and are LEB128 after a prefix.
// COMMAND: encode $FILE Add
// COMMAND: encode $FILE Fill
// COMMAND: encode $FILE Abs
// COMMAND: encode $FILE Swizzle
include "../wasm_disassembler/inputs/stack.td"

def Add : Op<0x6a, "add">;
def Fill : Op<0xfc0b, "fill">;
def Abs : Op<0xfd80, "abs">;
def Swizzle : Op<0xfd0100, "swizzle">;

// EXPECTED
// out: $ encode $FILE Add
// out: Add add
// out:   word 0x6a, bytes [0x6a]
// out:   text add
// out: $ encode $FILE Fill
// out: Fill fill
// out:   word 0xfc0b, bytes [0xfc,0x0b]
// out:   text fill
// out: $ encode $FILE Abs
// out: Abs abs
// out:   word 0xfd8001, bytes [0xfd,0x80,0x01]
// out:   text abs
// out: $ encode $FILE Swizzle
// out: Swizzle swizzle
// out:   word 0xfd8002, bytes [0xfd,0x80,0x02]
// out:   text swizzle
