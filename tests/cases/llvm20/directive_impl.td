// ARGS: -gen-directive-impl
// SHOW: getTasksDirectiveKind
include "inputs/tasks.td"

// EXPECTED
// out: Directive llvm::tasks::getTasksDirectiveKind(llvm::StringRef Str) {
// out:   return llvm::StringSwitch<Directive>(Str)
// out:       .Case("run", TD_run)
// out:       .Default(TD_run);
// out: }
