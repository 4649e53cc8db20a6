// An "OPERAND_PCREL" of the target's own namespace is given the address in an alias, but not in an
// instruction.
// ARGS: -gen-asm-writer
// SHOW: printFar(
include "../inputs/printed.td"

def far : Operand<i32> {
  let OperandNamespace = "Own";
  let OperandType = "OPERAND_PCREL";
  let PrintMethod = "printFar";
}
def Leap : Op<(outs), (ins Reg:$r, far:$to), "leap $r, $to">;
def : InstAlias<"leap $to", (Leap R0, far:$to)>;

// EXPECTED
// out:     printFar(MI, 1, STI, O);
// out:     return;
// out:     break;
// out:   case 3:
// out:     // Load
// out:     printMem(MI, 1, STI, O);
// out:     return;
// out:     break;
// out:   }
// out: }
// out:   case 0: printFar(MI, Address, OpIdx, STI, OS); break;
// out:   }
// out: }
