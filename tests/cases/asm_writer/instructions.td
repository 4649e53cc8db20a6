// Modifiers, escapes, and strings that start with an operand or have none.
// ARGS: -gen-asm-writer
// SHOW: // Stage 0
// SHOW: // Stage 1
include "../inputs/printed.td"

def Modified : Op<(outs Reg:$d), (ins), "mod ${d:high}${:comment}$$1">;
def Escaped : Op<(outs Reg:$d), (ins), "\\{esc\\} \"$d\"\\n\\|\t">;
def Assign : Op<(outs Reg:$d), (ins Reg:$a), "$d=$a">;
def Bare : Op<(outs), (ins), "dd\t">;
def Silent : Op<(outs), (ins), "">;
def OnlyInOther : Op<(outs), (ins), "{|other}">;

// EXPECTED
// out:   // Stage 0
// out:   switch ((Bits >> 9) & 3) {
// out:   default: llvm_unreachable("no command has this number");
// out:   case 0:
// out:     // DBG_VALUE and 18 more
// out:     return;
// out:     break;
// out:   case 1:
// out:     // Add and 5 more
// out:     printOperand(MI, 0, STI, O);
// out:     break;
// out:   case 2:
// out:     // Branch
// out:     printNamed(MI, 0, STI, O);
// out:     O << ", ";
// out:     printTarget(MI, Address, 1, STI, O);
// out:     return;
// out:     break;
// out:   case 3:
// out:     // Modified
// out:     printOperand(MI, 0, STI, O, "high");
// out:     PrintSpecial(MI, STI, O, "comment");
// out:     O << "$1";
// out:     return;
// out:     break;
// out:   }
// out:   // Stage 1
// out:   switch ((Bits >> 11) & 3) {
// out:   default: llvm_unreachable("no command has this number");
// out:   case 0:
// out:     // Add and 3 more
// out:     O << ", ";
// out:     break;
// out:   case 1:
// out:     // Assign
// out:     O << '=';
// out:     printOperand(MI, 1, STI, O);
// out:     return;
// out:     break;
// out:   case 2:
// out:     // Escaped
// out:     O << "\"\n|\t";
// out:     return;
// out:     break;
// out:   }
