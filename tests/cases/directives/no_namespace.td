// ARGS: -gen-directive-impl
// DIFFERS: the reference writes "llvm::::", which does not compile.
// SHOW: getDirectiveCategory
include "llvm/Frontend/Directive/DirectiveBase.td"

def Bare : DirectiveLanguage {
  let name = "Bare";
  let cppNamespace = "";
  let makeEnumAvailableInNamespace = true;
  let enableBitmaskEnumInNamespace = true;
}
let isDefault = true in {
  def Wait : Clause<[Spelling<"wait">]>;
  def Run : Directive<[Spelling<"run">]> {
    let association = AS_None;
    let category = CA_Executable;
  }
}

// EXPECTED
// out: llvm::Category llvm::getDirectiveCategory(llvm::Directive Dir) {
// out:   switch (Dir) {
// out:     case run: return Category::Executable;
// out:   }
// out:   llvm_unreachable("Not a Directive");
// out: }
