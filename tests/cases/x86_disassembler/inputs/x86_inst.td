// The class of X86's instructions, with the fields that say how each is encoded.

// Forms. The two in capitals are the first of eight, and `Exact` of 64.
defvar Raw = 1;
defvar InOpcode = 2;
defvar ToMemory = 24;
defvar FromMemory = 25;
defvar MEMORY = 32;
defvar ToRegister = 40;
defvar FromRegister = 41;
defvar REGISTER = 48;
defvar Exact = 64;

class X86Inst<int opcode, int form, dag inputs = (ins), dag outputs = (outs)> : Instruction {
  let Namespace = "X86";
  let InOperandList = inputs;
  let OutOperandList = outputs;
  bits<8> Opcode = opcode;
  bits<7> FormBits = form;
  bits<4> OpMapBits = 0;
  bits<3> OpPrefixBits = 0;
  bits<2> OpEncBits = 0;
  bits<2> OpSizeBits = 0;
  bits<2> AdSizeBits = 0;
  bits<2> explicitOpPrefixBits = 0;
  bits<7> CD8_Scale = 0;
  bit ForceDisassemble = false;
  bit IgnoresW = false;
  bit ignoresVEX_L = false;
  bit hasREX_W = false;
  bit hasVEX_L = false;
  bit hasVEX_4V = false;
  bit hasEVEX_B = false;
  bit hasEVEX_K = false;
  bit hasEVEX_L2 = false;
  bit hasEVEX_NF = false;
  bit hasEVEX_U = false;
  bit hasEVEX_Z = false;
  bit hasTwoConditionalOps = false;
}

// With no mandatory prefix.
class Vex { bits<2> OpEncBits = 1; bits<3> OpPrefixBits = 4; }
class Evex { bits<2> OpEncBits = 3; bits<3> OpPrefixBits = 4; }
