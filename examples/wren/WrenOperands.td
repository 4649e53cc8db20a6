// Wren's operands other than plain registers.

class Immediate : Operand<i32> {
  let OperandType = "OPERAND_IMMEDIATE";
}

def simm16 : Immediate { let DecoderMethod = "decodeSigned<16>"; }
def uimm16 : Immediate;

// A distance in bytes from the instruction itself. It is encoded in words.
class Distance<int width> : Operand<OtherVT> {
  let OperandType = "OPERAND_PCREL";
  let EncoderMethod = "encodeDistance";
  let DecoderMethod = "decodeDistance<" # width # ">";
}

def near : Distance<16>;
def far : Distance<20>;

// A register plus a signed number of bytes: [r1 + 8].
def address : Operand<i32> {
  let MIOperandInfo = (ops GPR, simm16);
  let OperandType = "OPERAND_MEMORY";
  let PrintMethod = "printAddress";
}
