// ARGS: -gen-directive-decl
// SHOW: getTasksDirectiveKind
include "inputs/tasks.td"

// EXPECTED
// out: LLVM_ABI Directive getTasksDirectiveKind(llvm::StringRef Str);
// out: LLVM_ABI llvm::StringRef getTasksDirectiveName(Directive D);
// out: LLVM_ABI Clause getTasksClauseKind(llvm::StringRef Str);
// out: LLVM_ABI llvm::StringRef getTasksClauseName(Clause C);
// out: LLVM_ABI bool isAllowedClauseForDirective(Directive D, Clause C, unsigned Version);
// out: constexpr std::size_t getMaxLeafCount() { return 0; }
// out: LLVM_ABI Association getDirectiveAssociation(Directive D);
// out: LLVM_ABI Category getDirectiveCategory(Directive D);
