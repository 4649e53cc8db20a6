// A target with no registers yet, and short ways to write them.
include "llvm/Target/Target.td"

def BankInfo : InstrInfo;
def Bank : Target { let InstructionSet = BankInfo; }

let Namespace = "Bank" in {
  class Reg : Register<!tolower(NAME)>;
  class Index<int size, int offset = 0> : SubRegIndex<size, offset>;
}

// A register that is no more than its parts.
class Whole<list<SubRegIndex> indices, list<Register> parts> : Reg {
  let SubRegIndices = indices;
  let SubRegs = parts;
  let CoveredBySubRegs = true;
}

class Class<ValueType type, dag members> : RegisterClass<"Bank", [type], 32, members>;
