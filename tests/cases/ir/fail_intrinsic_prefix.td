// ARGS: -gen-intrinsic-enums -intrinsic-prefix=wrem
// DIFFERS: the reference's error has no place.
include "inputs/families.td"

// EXPECTED
// err: fail_intrinsic_prefix.td:1:1: error: no intrinsic has the TargetPrefix 'wrem'; did you mean 'wren'? [unknown-intrinsic-prefix]
// err: // ARGS: -gen-intrinsic-enums -intrinsic-prefix=wrem
// err: ^
// err: note: there are auk, wren
