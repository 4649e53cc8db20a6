// Patterns are tried by kind of type, then by complexity, cost and size, and then as written.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "inputs/machine.td"

def any : Node<"ANY", 1, 0>;
class Make<RegisterClass kind> : Op<(outs kind:$d), (ins)>;
def VECTOR : Make<Vector>;
def FLOAT : Make<Float>;
def FIRST : Make<Word>;
def SECOND : Make<Word>;
def PREFERRED : Make<Word>;
let CodeSize = 8 in def LARGE : Make<Word>;
let usesCustomInserter = true in def CUSTOM : Make<Word>;
def ONE : Unary;

let AddedComplexity = 9 in {
  def : Pat<(v4i32 (any)), (VECTOR)>;
  def : Pat<(f32 (any)), (FLOAT)>;
}
def : Pat<(i32 (any)), (CUSTOM)>;
def : Pat<(i32 (any)), (ONE (FIRST))>;
def : Pat<(i32 (any)), (LARGE)>;
multiclass Both {
  def : Pat<(i32 (any)), (FIRST)>;
  def : Pat<(i32 (any)), (SECOND)>;
}
defm : Both;
let AddedComplexity = 1 in def : Pat<(i32 (any)), (PREFERRED)>;
