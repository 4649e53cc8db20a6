// ARGS: -gen-sd-node-info
// DIFFERS: the reference writes a table that does not compile.
include "../inputs/tiny.td"

def far : SDNode<"TinyISD::FAR", SDTypeProfile<1, -1, [SDTCisSameAs<0, 256>]>>;

// EXPECTED
// err: fail_node_range.td:5:5: error: the number of a constrained value of 'far' is 256, but LLVM's SDTypeConstraint::ConstrainedValIdx holds only 0 to 255 [table-overflow]
// err: def far : SDNode<"TinyISD::FAR", SDTypeProfile<1, -1, [SDTCisSameAs<0, 256>]>>;
// err:     ^
