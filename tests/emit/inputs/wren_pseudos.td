// Wren, with pseudos that only Tablewright can lower.
include "Wren.td"
include "tablewright/Pseudos.td"

def step : OperandWithDefaultOps<i32, (ops (i32 4))>;
def STEP : ImmediateFormat<0x1f, (ins GPR:$ra, step:$imm), "step $rd, $ra, $imm">;

def NEXT : WrenPseudo<(outs GPR:$rd), (ins), (STEP GPR:$rd, GPR:$rd)>;

def POP : Instruction,
          PseudoInstExpansions<[(LDW GPR:$rd, (address SP, 0)), (STEP SP, SP)]> {
  let Namespace = "Wren";
  let isPseudo = true;
  let OutOperandList = (outs GPR:$rd);
  let InOperandList = (ins);
}
