// ARGS: -gen-register-bank
// DIFFERS: the reference writes a bank that can hold no register.
include "../inputs/tiny.td"

def Empty : RegisterClass<"Tiny", [i32], 32, (add)>;
def Bank : RegisterBank<"B", [Empty]>;

// EXPECTED
// err: fail_empty_class_in_bank.td:5:5: error: 'Empty' has no registers [bank-class]
// err: def Empty : RegisterClass<"Tiny", [i32], 32, (add)>;
// err:     ^
// err: fail_empty_class_in_bank.td:6:5: note: so it cannot be in the bank 'Bank'
// err: def Bank : RegisterBank<"B", [Empty]>;
// err:     ^
