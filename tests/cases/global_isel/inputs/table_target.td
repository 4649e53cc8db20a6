// A small target for the cases on match tables.
include "llvm/Target/Target.td"

def ToyInstructions : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstructions; }

let Namespace = "Toy" in {
  foreach n = ["R0", "R1", "X0", "X1", "F0", "F1", "V0", "FLAGS"] in def n : Register<n>;
}
def Words : RegisterClass<"Toy", [i32], 32, (add R0, R1)>;
def Longs : RegisterClass<"Toy", [i64], 64, (add X0, X1)>;
def Floats : RegisterClass<"Toy", [i32, f32], 32, (add F0, F1)>;
def Vectors : RegisterClass<"Toy", [v4i32, v2i64, nxv2i32], 128, (add V0)>;

class Op<dag outputs, dag inputs> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = outputs;
  let InOperandList = inputs;
}
class Unary<RegisterClass rc> : Op<(outs rc:$d), (ins rc:$a)>;
class Binary<RegisterClass rc> : Op<(outs rc:$d), (ins rc:$a, rc:$b)>;
class WithImmediate<RegisterClass rc, Operand imm> : Op<(outs rc:$d), (ins rc:$a, imm:$b)>;
