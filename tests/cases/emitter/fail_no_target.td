// There must be a target.
// ARGS: -gen-emitter

class Target;

// EXPECTED
// err: fail_no_target.td:1:1: error: this action needs a record of class 'Target', and the description has none [no-target]
// err: // There must be a target.
// err: ^
