// Wren's operands other than plain registers.

// How the assembler knows an operand, and what it says if something else stands in its place.
class Syntax<string name, string test, string expected> : AsmOperandClass {
  let Name = name;
  let PredicateMethod = test;
  let RenderMethod = "addImmOperands";
  let DiagnosticString = "expected " # expected;
}

class Immediate<Syntax syntax> : Operand<i32> {
  let OperandType = "OPERAND_IMMEDIATE";
  let ParserMatchClass = syntax;
}

def Signed16 : Syntax<"Signed16", "isSigned<16>", "a number from -32768 to 32767">;
def Unsigned16 : Syntax<"Unsigned16", "isUnsigned<16>", "a number from 0 to 65535">;

def simm16 : Immediate<Signed16> { let DecoderMethod = "decodeSigned<16>"; }
def uimm16 : Immediate<Unsigned16>;

// A distance in bytes from the instruction itself. It is encoded in words.
class Distance<int width> : Operand<OtherVT> {
  let OperandType = "OPERAND_PCREL";
  let EncoderMethod = "encodeDistance";
  let DecoderMethod = "decodeDistance<" # width # ">";
  defvar reach = !shl(2, width);
  let ParserMatchClass = Syntax<"Distance" # width, "isDistance<" # width # ">",
                                "a multiple of 4 from -" # reach # " to " # !sub(reach, 4)>;
}

def near : Distance<16>;
def far : Distance<20>;

// A register plus a signed number of bytes: [r1 + 8].
def Address : Syntax<"Address", "isAddress", "[register + offset], with an offset of 16 bits"> {
  let ParserMethod = "parseAddress";
  let RenderMethod = "addAddressOperands";
}

def address : Operand<i32> {
  let MIOperandInfo = (ops GPR, simm16);
  let OperandType = "OPERAND_MEMORY";
  let PrintMethod = "printAddress";
  let ParserMatchClass = Address;
}
