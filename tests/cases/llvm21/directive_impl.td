// ARGS: -gen-directive-impl
// SHOW: getLoopsDirectiveName
include "../directives/inputs/plain_language.td"

// EXPECTED
// out: llvm::StringRef llvm::loops::getLoopsDirectiveName(llvm::loops::Directive Kind, unsigned Version) {
// out:   switch (Kind) {
// out:     case D_run: return "run";
// out:     case D_tile: return "tile";
// out:   }
// out:   llvm_unreachable("Not a Directive");
// out: }
