// A pattern that lacks a type is left out.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "../dag_isel/inputs/machine.td"

def ONE : Unary;
def any : Node<"ANY", 1, 1>;

def : Pat<(i32 (any (any Word:$a))), (ONE $a)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
