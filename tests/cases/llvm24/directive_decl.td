// ARGS: -gen-directive-decl
// SHOW: #include
// SHOW: constexpr Category
// SHOW: isAllowedClauseForDirective
include "../directives/inputs/language.td"

let isDefault = true in {
  def Wait : Word<"wait">;
  def Run : Step<"run", AS_Block>;
}

// EXPECTED
// out: #include "llvm/ADT/ArrayRef.h"
// out: #include "llvm/ADT/BitmaskEnum.h"
// out: #include "llvm/ADT/Sequence.h"
// out: #include "llvm/ADT/STLExtras.h"
// out: #include "llvm/ADT/StringRef.h"
// out: #include "llvm/Frontend/Directive/Spelling.h"
// out: #include "llvm/Support/Compiler.h"
// out: #include <cstddef>
// out: #include <utility>
// out: constexpr Category getDirectiveCategory(Directive Dir) {
// out:   switch (Dir) {
// out:     case TD_run: return Category::Executable;
// out:   }
// out: #if !defined(__clang__) && defined(__GNUC__) && __GNUC__ < 9
// out:   abort();
// out: #else
// out:   llvm_unreachable("Not a Directive");
// out: #endif
// out: }
// out: LLVM_ABI bool isAllowedClauseForDirective(Directive D, Clause C, unsigned Version);
// out: constexpr std::size_t getMaxLeafCount() { return 0; }
// out: LLVM_ABI bool isAllowedLoopModifier(Directive D, LoopModifier LM);
// out: LLVM_ABI StringRef getLoopModifierName(LoopModifier LM, unsigned Ver = 0);
