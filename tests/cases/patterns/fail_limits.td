// Patterns that multiply are refused quickly.
// ARGS: -gen-dag-isel
// DIFFERS: the reference has no limits.
include "../dag_isel/inputs/machine.td"

def NONE : Op<(outs Word:$d), (ins)>;
def many : Node<"MANY", 1, -1, [], [SDTCisVT<0, i32>]>;
def two_ways : PatFrags<(ops), [(i32 1), (i32 2)]>;
def doubled : PatFrag<(ops node:$a), (sub node:$a, node:$a)>;
class Many<dag operand, int count> : Pat<!dag(many, !listsplat(operand, count), ?), (NONE)>;
class Nest<SDPatternOperator op, int count>
    : Pat<!foldl((i32 undef), !range(count), tree, i, (op tree)), (NONE)>;

def alternatives : Many<(two_ways), 13>;
def depth : Nest<abs, 501>;
def names : Pat<!dag(many, !listsplat(i32, 1025), !foreach(i, !range(1025), "a"#i)), (NONE)>;
def nodes : Nest<doubled, 30>;
def operands : Many<(i32 1), 4097>;
def orders : Many<(i32 (xor (i32 undef), (abs (i32 undef)))), 13>;

def crowded : Node<"CROWDED", 4097, 0>;
def results : Pat<(crowded), (NONE)>;

// EXPECTED
// err: fail_limits.td:14:5: error: in 'alternatives', there are more than 4096 alternatives once fragments are inlined [pattern-size-limit]
// err: def alternatives : Many<(two_ways), 13>;
// err:     ^
// err: fail_limits.td:15:5: error: in 'depth', there are more than 500 levels once fragments are inlined [pattern-size-limit]
// err: def depth : Nest<abs, 501>;
// err:     ^
// err: fail_limits.td:16:5: error: in 'names', there are more than 1024 names once fragments are inlined [pattern-size-limit]
// err: def names : Pat<!dag(many, !listsplat(i32, 1025), !foreach(i, !range(1025), "a"#i)), (NONE)>;
// err:     ^
// err: fail_limits.td:17:5: error: in 'nodes', there are more than 262144 nodes once fragments are inlined [pattern-size-limit]
// err: def nodes : Nest<doubled, 30>;
// err:     ^
// err: fail_limits.td:18:5: error: in 'operands', there are more than 4096 operands in one node once fragments are inlined [pattern-size-limit]
// err: def operands : Many<(i32 1), 4097>;
// err:     ^
// err: fail_limits.td:19:5: error: in 'orders', commutative and associative operators allow more than 4096 orders [pattern-variant-limit]
// err: def orders : Many<(i32 (xor (i32 undef), (abs (i32 undef)))), 13>;
// err:     ^
// err: fail_limits.td:21:5: error: 'crowded' has 4097 results, but a node can have from 0 to 4096 [node-value-limit]
// err: def crowded : Node<"CROWDED", 4097, 0>;
// err:     ^
// err: fail_limits.td:22:5: note: this pattern uses it
// err: def results : Pat<(crowded), (NONE)>;
// err:     ^
