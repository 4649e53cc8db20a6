// ARGS: -gen-sd-node-info
include "../inputs/tiny.td"

class Node<SDTypeConstraint it> : SDNode<"TinyISD::" # NAME, SDTypeProfile<1, 0, [it]>>;
def a : Node<SDTCisVT<0, isVoid>>;
def b : Node<SDTCVecEltisVT<0, v2i32>>;
def Vague : SDTypeConstraint<0>;
def c : Node<Vague>;
def d : Node<SDTCisInt<0>> { let TSFlags{3} = ?; }

// EXPECTED
// err: fail_nodes.td:5:14: error: no value of a node can have the type 'isVoid' [constraint-type]
// err: def a : Node<SDTCisVT<0, isVoid>>;
// err:              ^
// err: fail_nodes.td:6:14: error: a vector's elements are integers or floating-point numbers, not 'v2i32' [constraint-type]
// err: def b : Node<SDTCVecEltisVT<0, v2i32>>;
// err:              ^
// err: fail_nodes.td:7:5: error: 'Vague' does not say what it asks of a type; derive it from a class such as 'SDTCisVT' or 'SDTCisSameAs' [unknown-type-constraint]
// err: def Vague : SDTypeConstraint<0>;
// err:     ^
// err: fail_nodes.td:9:5: error: the 'TSFlags' of 'd' must be up to 32 bits, each 0 or 1 [node-flags]
// err: def d : Node<SDTCisInt<0>> { let TSFlags{3} = ?; }
// err:     ^
