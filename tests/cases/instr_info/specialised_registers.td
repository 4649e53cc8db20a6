// The target's version of a generic instruction may have implicit registers of its own.
// ARGS: -gen-instr-info
// DIFFERS: the reference gives it the start of the table, whatever is there.
// SHOW: ImplicitOps[
include "inputs/base.td"

def Reads : Op<(outs), (ins)> { let Uses = [A0]; }
def Copy : TargetSpecializedStandardPseudoInstruction<COPY> { let Defs = [A1]; }

// EXPECTED
// out:   MCPhysReg ImplicitOps[2];
// out:   char Padding[sizeof(MCOperandInfo) - sizeof ImplicitOps % sizeof(MCOperandInfo)];
// out:   static_assert(alignof(MCInstrDesc) >= alignof(MCOperandInfo),
// out:                 "Unwanted padding between Insts and OperandInfo");
// out:   MCOperandInfo OperandInfo[155];
// out: };
