// A pattern is skipped if its rule could not check, or give, all that it says.
// ARGS: -gen-global-isel -warn-on-skipped-patterns
// DIFFERS: the reference imports these, and drops a predicate or a value.
// SHOW: rules in
include "inputs/selector.td"

let IsLoad = true, MinAlignment = 4 in {
  def tested : PatFrag<(ops node:$p), (load node:$p), "return isGood(N);">;
  def bytes : PatFrag<(ops node:$p), (extload node:$p)> { let ScalarMemoryVT = i8; }
}
def : Pat<(i32 (tested Word:$p)), (LOAD $p)>;
def : Pat<(i32 (bytes Word:$p)), (LOAD $p)>;

let Defs = [STATUS] in def TEST : Op<(outs), (ins Word:$a)>;
def : Pat<(abs Word:$a), (TEST $a)>;

// EXPECTED
// out:   // 0 rules in 1 bytes. A number that starts a line is its offset.
// out:   constexpr static uint8_t MatchTable0[] = {
// out: GIM_Reject,
// out:   };
// out:   return MatchTable0;
// out: }
// out: #undef GIMT_Encode2
// out: #undef GIMT_Encode4
// out: #undef GIMT_Encode8
// err: selector_unchecked.td:11:1: warning: GlobalISel skips this pattern: the predicate of 'tested' is only for SelectionDAG; give it GISelPredicateCode [skipped-pattern]
// err: def : Pat<(i32 (tested Word:$p)), (LOAD $p)>;
// err: ^
// err: selector_unchecked.td:12:1: warning: GlobalISel skips this pattern: the predicate of 'bytes' is only for SelectionDAG; give it GISelPredicateCode [skipped-pattern]
// err: def : Pat<(i32 (bytes Word:$p)), (LOAD $p)>;
// err: ^
// err: selector_unchecked.td:15:1: warning: GlobalISel skips this pattern: 'TEST' has too few outputs for the values that it must give [skipped-pattern]
// err: def : Pat<(abs Word:$a), (TEST $a)>;
// err: ^
