// ARGS: -gen-sd-node-info
// DIFFERS: the reference does not know the option, and so gives no place.

// EXPECTED
// err: fail_newer_action.td:1:1: error: this description is for LLVM 19, and -gen-sd-node-info is only in 20, 21, 22 and 24 [not-in-release]
// err: // ARGS: -gen-sd-node-info
// err: ^
