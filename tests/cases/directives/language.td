// ARGS: -gen-directive-impl
// SHOW: TYPE_PARSER
// SHOW: getTasksClauseName
include "inputs/words.td"

// EXPECTED
// out: TYPE_PARSER(
// out:   "workers" >> construct<TaskClause>(construct<TaskClause::NumWorkers>(maybe(parenthesized("count:" >> scalarIntExpr || scalarIntExpr)))) ||
// out:   "unknown" >> construct<TaskClause>(construct<TaskClause::Unknown>()) ||
// out:   "start" >> construct<TaskClause>(construct<TaskClause::Start>(parenthesized(Parser<StartMode>{}))) ||
// out:   "num_workers" >> construct<TaskClause>(construct<TaskClause::NumWorkers>(maybe(parenthesized("count:" >> scalarIntExpr || scalarIntExpr)))) ||
// out:   "hidden" >> construct<TaskClause>(construct<TaskClause::Hidden>()) ||
// out:   "flush" >> construct<TaskClause>(construct<TaskClause::Flush>()) ||
// out:   "custom" >> construct<TaskClause>(construct<TaskClause::Custom>(parenthesized(nonemptyList(name)))) ||
// out:   "after_all" >> construct<TaskClause>(construct<TaskClause::AfterAll>(maybe(parenthesized(nonemptyList(name))))) ||
// out:   "after" >> construct<TaskClause>(construct<TaskClause::After>(parenthesized(nonemptyList("task:" >> name))))
// out: )
// out: llvm::StringRef llvm::tasks::getTasksClauseName(llvm::tasks::Clause Kind, unsigned Version) {
// out:   switch (Kind) {
// out:     case TC_after: return "after";
// out:     case TC_after_all: return "after_all";
// out:     case TC_custom: return "custom";
// out:     case TC_flush: return "flush";
// out:     case TC_hidden: return "hidden";
// out:     case TC_unknown: return "unknown";
// out:     case TC_start: return "start";
// out:     case TC_num_workers: {
// out:       static constexpr llvm::directive::Spelling TC_num_workers_spellings[] = {
// out:         {"num_workers", {0, 19}}, {"workers", {20, 2147483647}},
// out:       };
// out:       return llvm::directive::FindName(TC_num_workers_spellings, Version);
// out:     }
// out:   }
// out:   llvm_unreachable("Not a Clause");
// out: }
