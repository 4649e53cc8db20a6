// ARGS: -gen-disassembler
include "inputs/stack.td"

def Bare : Instruction {
  let OutOperandList = (outs);
  let InOperandList = (ins);
  bits<32> Inst = 1;
}

// EXPECTED
// err: fail_no_stack_based.td:4:5: error: 'Bare' needs a field named 'StackBased' [missing-field]
// err: def Bare : Instruction {
// err:     ^
