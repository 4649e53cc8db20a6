// A register by mode is tested by a function, and a list of characters has no spare zero.
// ARGS: -gen-asm-writer -long-string-literals=false
// DIFFERS: the development tree has its own class for registers by mode.
// SHOW: 'r', '0'
// SHOW: Conds[] =
// SHOW: switch (PredicateIndex)
include "inputs/register_by_mode.td"

// EXPECTED
// out:     /* 0 */ 'r', '0', 0,
// out:     /* 3 */ 'r', '1', 0,
// out:     /* 6 */ 'r', '2', 0,
// out:     /* 9 */ 'r', '3', 0,
// out:   };
// out:   static const AliasPatternCond Conds[] = {
// out:     // Pattern 0, for Push
// out:     {AliasPatternCond::K_Custom, 1},
// out:   };
// out:   switch (PredicateIndex) {
// out:     default:
// out:       llvm_unreachable("no operand type has this number");
// out:       break;
// out:     case 1: {
// out:       // Top
// out:       return MCOp.isReg() && MCOp.getReg() == Ink::RegisterByHwMode::getTop(STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo));
// out:     }
// out:   }
// out: }
