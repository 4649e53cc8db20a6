// ARGS: -print-enums -class=Register
// Digits compare as numbers here, unlike in the other dumps.
class Register;
class Wide : Register;
def R10 : Register;
def R9 : Wide;
def Other;

// EXPECTED
// out: R9, R10, 
