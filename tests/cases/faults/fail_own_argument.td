// A def may name itself, but has only the classes that come before the use.
class Register;
class Operand<Register register> { Register Held = register; }
def E : Operand<E>;
def Fine : Register, Operand<Fine>;

// EXPECTED
// err: fail_own_argument.td:4:17: error: template argument 'register' has type 'Register', and cannot be 'E' itself, which derives from no class at this point [type-mismatch]
// err: def E : Operand<E>;
// err:                 ^
// err: fail_own_argument.td:3:24: note: declared here
// err: class Operand<Register register> { Register Held = register; }
// err:                        ^
