// Wren, with pseudos that only Tablewright can lower, short forms, and awkward text.
include "wren/Wren.td"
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

def simm4 : Operand<i32>, ImmLeaf<i32, [{ return isInt<4>(Imm); }]> {
  let MCOperandPredicate = [{ return MCOp.isImm() && isInt<4>(MCOp.getImm()); }];
}
def wide : Operand<i32>, ImmLeaf<i32, [{ return isInt<16>(Imm); }]> {
  let MCOperandPredicate = [{ return MCOp.isImm() && isInt<16>(MCOp.getImm()); }];
}
def Low : RegisterClass<"Wren", [i32], 32, (sequence "R%u", 1, 4)>;

def SUBI : ImmediateFormat<0x1e, (ins GPR:$ra, wide:$imm), "subi $rd, $ra, $imm">;

let Size = 2, isPseudo = true in {
  def S_SUBI : WrenInstruction<0, (outs GPR:$rd), (ins GPR:$ra, simm4:$imm), "s.subi $rd'$imm\\\\"> {
    let Constraints = "$ra = $rd";
  }
  def S_NEG : WrenInstruction<0, (outs Low:$rd), (ins Low:$rb), "s.neg $rd, $rb">;
}

def : CompressPat<(SUBI GPR:$rd, GPR:$rd, simm4:$imm), (S_SUBI GPR:$rd, simm4:$imm)>;
def : CompressPat<(SUB Low:$rd, ZERO, Low:$rb), (S_NEG Low:$rd, Low:$rb), [HasMul]>;

def : InstAlias<"minus $rd, \"${imm}b\"", (SUBI GPR:$rd, ZERO, simm4:$imm)>;
