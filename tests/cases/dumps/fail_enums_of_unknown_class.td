// ARGS: -print-enums -class=Regster
class Register;

// EXPECTED
// err: fail_enums_of_unknown_class.td:1:1: error: the description has no class named 'Regster'; did you mean 'Register'? [missing-class]
// err: // ARGS: -print-enums -class=Regster
// err: ^
