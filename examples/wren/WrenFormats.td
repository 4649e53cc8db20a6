// Wren's instruction formats. A register has the same place in all of them, which is why a store
// or a branch must split its immediate around `rb`.
//
//             31        20 19    16 15    12 11     8 7      0
//   Register  |  function  |   rb   |   ra   |   rd   | opcode |
//   Immediate |      imm{15-0}      |   ra   |   rd   | opcode |
//   Split     | imm{15-4}  |   rb   |   ra   |imm{3-0}| opcode |
//   Jump      |         target{19-0}         |   rd   | opcode |
//
// A field is filled from the operand, or the named part of an operand, that has its name.

class WrenInstruction<bits<8> opcode, dag outputs, dag inputs, string syntax> : Instruction {
  bits<32> Inst;
  let Inst{7...0} = opcode;

  let Namespace = "Wren";
  let Size = 4;
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let AsmString = syntax;
  let hasSideEffects = false;
  let mayLoad = false;
  let mayStore = false;
}

class RegisterFormat<bits<12> function, string mnemonic>
    : WrenInstruction<0x01, (outs GPR:$rd), (ins GPR:$ra, GPR:$rb), mnemonic # " $rd, $ra, $rb"> {
  bits<4> rd;
  bits<4> ra;
  bits<4> rb;
  let Inst{31...20} = function;
  let Inst{19...16} = rb;
  let Inst{15...12} = ra;
  let Inst{11...8} = rd;
}

class ImmediateFormat<bits<8> opcode, dag inputs, string syntax>
    : WrenInstruction<opcode, (outs GPR:$rd), inputs, syntax> {
  bits<4> rd;
  bits<4> ra;
  bits<16> imm;
  let Inst{31...16} = imm;
  let Inst{15...12} = ra;
  let Inst{11...8} = rd;
}

class SplitFormat<bits<8> opcode, dag inputs, string syntax>
    : WrenInstruction<opcode, (outs), inputs, syntax> {
  bits<4> ra;
  bits<4> rb;
  bits<16> imm;
  let Inst{31...20} = imm{15...4};
  let Inst{19...16} = rb;
  let Inst{15...12} = ra;
  let Inst{11...8} = imm{3...0};
}

class JumpFormat<bits<8> opcode, string mnemonic>
    : WrenInstruction<opcode, (outs GPR:$rd), (ins far:$target), mnemonic # " $rd, $target"> {
  bits<4> rd;
  bits<20> target;
  let Inst{31...12} = target;
  let Inst{11...8} = rd;
}

// Has no encoding of its own: `result` takes its place when code is printed.
class WrenPseudo<dag outputs, dag inputs, dag result> : Instruction, PseudoInstExpansion<result> {
  let Namespace = "Wren";
  let Size = 4;
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let isCodeGenOnly = true;
  let hasSideEffects = false;
  let mayLoad = false;
  let mayStore = false;
}
