// The folders here stand in for LLVM's, so that examples/linker is built and tested without them.
// Their instructions have only the fields that relocations patch, and name the same hooks, so the
// shipped meanings apply.
include "llvm/Target/Target.td"

def StandInInfo : InstrInfo;
class StandIn : Target { let InstructionSet = StandInInfo; }

class Hooked<string decoder = "", string encoder = "", string printer = "printOperand">
    : Operand<i32> {
  let DecoderMethod = decoder;
  let EncoderMethod = encoder;
  let PrintMethod = printer;
}

// `word` has the fixed bits. An instruction overwrites the others.
class Patched<dag operand, bits<32> word, int size = 4> : Instruction {
  bits<32> Inst = word;
  let Size = size;
  let OutOperandList = (outs);
  let InOperandList = operand;
}
