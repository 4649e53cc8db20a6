// A transform must say what kind of node it takes.
// ARGS: -gen-dag-isel
// DIFFERS: the reference fails sooner, on other classes that are missing.
include "inputs/bare.td"

class SDNodeXForm { ValueType Opcode = i32; }
def stray : SDNodeXForm;
def : Pattern<(i32 0), (stray 0)>;

// EXPECTED
// err: fail_not_a_node.td:7:5: error: 'stray' needs an SDNode where it has 'i32' [not-an-sd-node]
// err: def stray : SDNodeXForm;
// err:     ^
// err: fail_not_a_node.td:8:1: note: this pattern uses it
// err: def : Pattern<(i32 0), (stray 0)>;
// err: ^
