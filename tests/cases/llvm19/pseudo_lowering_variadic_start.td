// The copying starts at 1 for this release too.
// ARGS: -gen-pseudo-lowering
// SHOW: Whatever follows
// DIFFERS: the reference starts at 2, and so skips an operand.
include "llvm/Target/Target.td"
def ToyISA : InstrInfo;
def Toy : Target { let InstructionSet = ToyISA; }
let Namespace = "Toy" in { def A0 : Register<"a0">; def A1 : Register<"a1">; }
def Acc : RegisterClass<"Toy", [i32], 32, (add A0, A1)>;
class Op<dag o, dag i, int bytes> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let AsmString = NAME;
  let Size = bytes;
  let hasSideEffects = 0;
}
def PushMany : Op<(outs), (ins Acc:$base, variable_ops), 1>;
def PushAlias : Op<(outs), (ins Acc:$base, variable_ops), 1>,
                PseudoInstExpansion<(PushMany Acc:$base)> { let isPseudo = 1; }

// EXPECTED
// out:       // Whatever follows the pseudo's own operands.
// out:       for (unsigned i = 1, e = MI->getNumOperands(); i != e; ++i)
// out:         if (lowerOperand(MI->getOperand(i), MCOp)) TmpInst.addOperand(MCOp);
// out:       EmitToStreamer(OutStreamer, TmpInst);
// out:       break;
// out:     }
// out:   }
// out:   return true;
// out: }
