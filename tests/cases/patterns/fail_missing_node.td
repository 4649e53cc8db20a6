// A vector of ones at the root is matched as the node `build_vector`.
// ARGS: -gen-dag-isel
// DIFFERS: the reference fails sooner, on other classes that are missing.
include "inputs/bare.td"

def immAllOnesV;
def : Pattern<(v4i32 immAllOnesV), (v4i32 0)>;

// EXPECTED
// err: fail_missing_node.td:1:1: error: patterns need the SDNode 'build_vector'; include "llvm/Target/Target.td" [missing-sd-node]
// err: // A vector of ones at the root is matched as the node `build_vector`.
// err: ^
