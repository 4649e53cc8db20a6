// Without guessing, an instruction with no pattern must set its flags.
// ARGS: -gen-instr-info
include "llvm/Target/Target.td"

def Info : InstrInfo { let guessInstructionProperties = false; }
def Strict : Target { let InstructionSet = Info; }
def R : Register<"r">;
def Reg : RegisterClass<"Strict", [i32], 32, (add R)>;
defm : RemapAllTargetPseudoPointerOperands<Reg>;

let Namespace = "Strict", OutOperandList = (outs), InOperandList = (ins) in
  def Nop : Instruction { let mayLoad = false; let mayStore = false; }

// EXPECTED
// err: fail_no_guessing.td:12:7: error: 'Nop' must set hasSideEffects: no pattern selects it alone, and guessInstructionProperties is off [unset-instruction-flag]
// err:   def Nop : Instruction { let mayLoad = false; let mayStore = false; }
// err:       ^
