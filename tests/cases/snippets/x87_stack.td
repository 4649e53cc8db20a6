// X86's table adds the top of the x87 stack, and a snippet pushes as much as it pops.
// COMMAND: snippets $FILE SQRT_F MUL_FrST0 ADD_FPrST0 LD_Frr --all-paths
#define OWN_TARGET
include "inputs/chain.td"

def X86 : Target { let InstructionSet = InstrInfo<>; }
let Namespace = "Chain" in foreach i = 0...7 in def ST#i : Register<"st"#i>;
def RST : RegisterClass<"Chain", [f80], 32, (sequence "ST%u", 0, 7)>;

def SQRT_F : Op<(outs), (ins)>;
foreach name = ["MUL_FrST0", "ADD_FPrST0", "LD_Frr"] in def name : Op<(outs), (ins RST:$op)>;

// EXPECTED
// out: opcode      strategy       path        instructions
// out: SQRT_F      implicit       ST0 -> ST0  SQRT_F
// out: MUL_FrST0   same-register  $op -> ST1  MUL_FrST0 ST1
// out: ADD_FPrST0  pair           ST0 -> ST0  ADD_FPrST0 ST1; LD_Frr ST0
// out: LD_Frr      pair           $op -> ST0  LD_Frr ST0; ADD_FPrST0 ST1
// out:
// out: implicit       always serial: it reads an implicit register that it writes
// out: same-register  an output and an input are given overlapping registers
// out: pair           a partner carries the result back to an input
// err: 4 snippets for 4 of 4 opcodes
