// A language whose words have one spelling each.
include "llvm/Frontend/Directive/DirectiveBase.td"

def Tasks : DirectiveLanguage {
  let name = "Tasks";
  let cppNamespace = "tasks";
  let directivePrefix = "TD_";
  let clausePrefix = "TC_";
  let clauseEnumSetClass = "ClauseSet";
  let flangClauseBaseClass = "TaskClause";
}

let isDefault = true in {
  def Wait : Clause<"wait">;
  def Run : Directive<"run"> {
    let allowedClauses = [VersionedClause<Wait>];
    let association = AS_Block;
    let category = CA_Executable;
  }
}
