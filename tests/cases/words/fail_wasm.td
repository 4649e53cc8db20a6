// An opcode without its operands is no instruction, and 32 ones are no opcode.
// COMMAND: encode $FILE Load
// COMMAND: encode $FILE None
// COMMAND: encodings $FILE None
include "../wasm_disassembler/inputs/stack.td"

def Load : Op<0x28, "load", (ins offset:$by)>;
def None : Op<-1, "none">;

// EXPECTED
// out: $ encode $FILE Load
// out: $ encode $FILE None
// out: $ encodings $FILE None
// err: fail_wasm.td:7:5: error: 'Load' cannot be encoded from its description: its operands follow the opcode, in lengths that depend on their values [partial-encoding]
// err: def Load : Op<0x28, "load", (ins offset:$by)>;
// err:     ^
// err: fail_wasm.td:8:5: error: 'None' sets no bit of its 'Inst' [no-encoding]
// err: def None : Op<-1, "none">;
// err:     ^
// err: fail_wasm.td:8:5: error: 'None' has no encoding: it sets no bits of 'Inst' [no-encoding]
// err: def None : Op<-1, "none">;
// err:     ^
