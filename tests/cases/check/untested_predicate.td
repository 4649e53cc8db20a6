// The selector takes $a from C++, and does not look at it.
// COMMAND: check $FILE
include "llvm/Target/Target.td"
let Namespace = "Toy" in
  foreach i = 0...3 in def R#i : Register<"r"#i> { let HWEncoding = i; }
def GPR : RegisterClass<"Toy", [i32], 32, (sequence "R%u", 0, 3)>;
class Op<dag o, dag i, string text = ""> : Instruction {
  let Namespace = "Toy"; let OutOperandList = o; let InOperandList = i;
  let AsmString = text; let Size = 4; let hasSideEffects = 0;
}
def ToyISA : InstrInfo;
def Mods : ComplexPattern<i32, 2, "selectMods">;
def small : PatLeaf<(i32 GPR:$x), [{ return isSmallValue(N); }]>;
def NEG : Op<(outs GPR:$d), (ins GPR:$a, i32imm:$m)>;
def : Pat<(ctpop (Mods small:$a, i32:$m)), (NEG $a, $m)>;
def Toy : Target { let InstructionSet = ToyISA; }

// EXPECTED
// out: untested_predicate.td:15:1: warning: in this pattern, the predicate of 'small' on '$a' is never tested, because the complex pattern 'Mods' supplies that operand [untested-predicate]
// out: def : Pat<(ctpop (Mods small:$a, i32:$m)), (NEG $a, $m)>;
// out: ^
// out: untested_predicate.td: 0 errors, 1 warning (3 jobs of its build tried)
