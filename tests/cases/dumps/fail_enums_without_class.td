// ARGS: -print-enums
class Register;

// EXPECTED
// err: tablewright-tblgen: error: -print-enums needs --class=<name> [missing-option]
