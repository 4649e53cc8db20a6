// A type that moves one node in each pass, through more nodes than there are passes.
// ARGS: -gen-dag-isel
// DIFFERS: the reference has no limit.
include "../dag_isel/inputs/machine.td"

defvar count = 2100;
def row : Node<"ROW", 1, count, [],
               !listconcat([SDTCisVT<0, i32>, SDTCisVT<count, i32>],
                           !foreach(i, !range(1, count), SDTCisSameAs<i, !add(i, 1)>))>;
def NONE : Op<(outs Word:$d), (ins)>;
def : Pat<!dag(row, !listsplat(undef, count), ?), (NONE)>;

// EXPECTED
// err: fail_inference_limit.td:11:1: error: in this pattern, types still change after 2000 passes [inference-limit]
// err: def : Pat<!dag(row, !listsplat(undef, count), ?), (NONE)>;
// err: ^
