include "llvm/Frontend/Directive/DirectiveBase.td"

def Tasks : DirectiveLanguage {
#ifdef AS_OPENACC
  let name = "OpenACC";
#else
  let name = "Tasks";
  let makeEnumAvailableInNamespace = true;
  let enableBitmaskEnumInNamespace = true;
#endif
  let cppNamespace = "tasks";
  let directivePrefix = "TD_";
  let clausePrefix = "TC_";
  let clauseEnumSetClass = "ClauseSet";
  let flangClauseBaseClass = "TaskClause";
}

class Word<string text> : Clause<[Spelling<text>]>;
class Step<string text, Association applies, list<Directive> leaves = []>
    : Directive<[Spelling<text>]> {
  let association = applies;
  let leafConstructs = leaves;
  let category = CA_Executable;
}
