// ARGS: -gen-register-info
// DIFFERS: where this limit is checked, and the place of its error, are Tablewright's own.
include "../inputs/tiny.td"

foreach i = 0...65535 in def C#i : RegisterClass<"Tiny", [i32], 32, (add A0)>;

// EXPECTED
// err: fail_limit_register_classes.td:5:30: error: the overlaps between 'C65535' and other classes need more than 65535 classes [too-many-classes]
// err: foreach i = 0...65535 in def C#i : RegisterClass<"Tiny", [i32], 32, (add A0)>;
// err:                              ^
