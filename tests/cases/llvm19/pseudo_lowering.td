// ARGS: -gen-pseudo-lowering
// EXPECT: reference
include "../subtarget/inputs/cores.td"

def mem : Operand<i32> { let MIOperandInfo = (ops i32imm, i32imm); }
def CALL : Plain { let InOperandList = (ins mem:$to, variable_ops); }
def TAIL : Plain, PseudoInstExpansion<(CALL mem:$to)> {
  let InOperandList = (ins mem:$to, i32imm:$unused, variable_ops);
  let isPseudo = true;
}

// EXPECTED
