// Patterns that can never match are left out: one with a warning, and one that lacks a type without.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "../dag_isel/inputs/machine.td"

def ONE : Unary;
def any : Node<"ANY", 1, 1>;

def : Pat<(add 1, Word:$a), (ONE $a)>;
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
// err: never_selected.td:9:1: warning: this pattern will not be selected where it has a constant first and none last among the operands of a commutative operator [constant-on-the-left]
// err: def : Pat<(add 1, Word:$a), (ONE $a)>;
// err: ^
