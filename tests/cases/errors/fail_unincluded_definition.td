// The note leads to the file that has the class.
// ARGS: -I $ROOT/tests/cases/inputs
def Nothing : Left<1>;

// EXPECTED
// err: fail_unincluded_definition.td:3:15: error: there is no class 'Left' [unknown-class]
// err: def Nothing : Left<1>;
// err:               ^
// err: tests/cases/inputs/words.td:28:7: note: 'Left' is defined here, but 'words.td' is not included before that use
// err: class Left<bits<4> high, DAGOperand type = Four> : Word<(ins type:$a)> {
// err:       ^
