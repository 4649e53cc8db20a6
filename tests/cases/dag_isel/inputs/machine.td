// A machine with enough registers and instructions to select for.
include "llvm/Target/Target.td"

def FinchInstructions : InstrInfo;
def Finch : Target { let InstructionSet = FinchInstructions; }

let Namespace = "Finch" in {
  def low : SubRegIndex<32>;
  def ACC : Register<"acc">;
  def FLAGS : Register<"flags">;
  foreach i = 0...3 in {
    def W#i : Register<"w"#i>;
    def F#i : Register<"f"#i>;
    def V#i : Register<"v"#i>;
    def X#i : Register<"x"#i> {
      let SubRegs = [!cast<Register>("W"#i)];
      let SubRegIndices = [low];
    }
  }
}

def Word : RegisterClass<"Finch", [i32], 32, (add (sequence "W%u", 0, 3), ACC)>;
def Long : RegisterClass<"Finch", [i64], 64, (sequence "X%u", 0, 3)>;
def Float : RegisterClass<"Finch", [f32], 32, (sequence "F%u", 0, 3)>;
def Vector : RegisterClass<"Finch", [v4i32, v8i16, nxv4i32], 128, (sequence "V%u", 0, 3)>;
def Status : RegisterClass<"Finch", [i16], 16, (add FLAGS)>;

def HasFast : Predicate<"Subtarget->hasFast()">;
def HasWide : Predicate<"Subtarget->hasWide()">;

class Op<dag results, dag operands, list<dag> pattern = []> : Instruction {
  let Namespace = "Finch";
  let OutOperandList = results;
  let InOperandList = operands;
  let Pattern = pattern;
}
class Unary<RegisterClass to = Word, RegisterClass from = to> : Op<(outs to:$d), (ins from:$a)>;
class Binary<RegisterClass kind = Word> : Op<(outs kind:$d), (ins kind:$a, kind:$b)>;
class WithInteger : Op<(outs Word:$d), (ins Word:$a, i32imm:$b)>;

class Node<string name, int results, int operands, list<SDNodeProperty> properties = [],
           list<SDTypeConstraint> types = []>
    : SDNode<"FinchISD::"#name, SDTypeProfile<results, operands, types>, properties>;
