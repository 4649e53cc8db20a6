// ARGS: -gen-directive-impl
// SHOW: isAllowedLoopModifier
// SHOW: getLoopModifierName
include "../directives/inputs/plain_language.td"

// EXPECTED
// out: bool llvm::loops::isAllowedLoopModifier(llvm::loops::Directive D, llvm::loops::LoopModifier LM) {
// out:   assert(unsigned(D) <= Directive_enumSize);
// out:   switch (D) {
// out:     case D_run:
// out:       return false;
// out:       break;
// out:     case D_tile:
// out:       switch (LM) {
// out:         case LoopModifier::M_inner: return true;
// out:         default: return false;
// out:       }
// out:       break;
// out:   }
// out:   llvm_unreachable("Not a Directive");
// out: }
// out: llvm::StringRef llvm::loops::getLoopModifierName(llvm::loops::LoopModifier Kind, unsigned Version) {
// out:   switch (Kind) {
// out:     case M_grid: return "grid";
// out:     case M_inner: return "inner";
// out:   }
// out:   llvm_unreachable("Not a LoopModifier");
// out: }
