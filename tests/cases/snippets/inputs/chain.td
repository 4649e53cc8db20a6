// A target with overlapping registers in two banks, flags, and no instruction yet.
include "llvm/Target/Target.td"

#ifndef OWN_TARGET
def Chain : Target { let InstructionSet = InstrInfo<>; }
#endif

let Namespace = "Chain" in {
  def low : SubRegIndex<16>;
  foreach i = 0...3 in {
    def H#i : Register<"h"#i>;
    def R#i : RegisterWithSubRegs<"r"#i, [!cast<Register>("H"#i)]> { let SubRegIndices = [low]; }
    def F#i : Register<"f"#i>;
  }
  def ZERO : Register<"zero"> { let isConstant = true; }
  def FLAGS : Register<"flags">;
}
def Half : RegisterClass<"Chain", [i16], 16, (sequence "H%u", 0, 3)>;
def Int : RegisterClass<"Chain", [i32], 32, (add ZERO, (sequence "R%u", 0, 3))>;
def Float : RegisterClass<"Chain", [f32], 32, (sequence "F%u", 0, 3)>;

def address : Operand<i32> {
  let MIOperandInfo = (ops Int:$base, i32imm:$offset);
  let OperandType = "OPERAND_MEMORY";
}

class Op<dag outputs, dag inputs, string syntax = ""> : Instruction {
  let Namespace = "Chain";
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let AsmString = syntax;
  let hasSideEffects = false;
}
