// ARGS: -gen-register-bank
// DIFFERS: the reference crashes.
include "../inputs/tiny.td"

def Empty : RegisterBank<"Empty", []>;

// EXPECTED
// err: fail_empty_bank.td:5:5: error: 'Empty' lists no register class, so it has no size [empty-bank]
// err: def Empty : RegisterBank<"Empty", []>;
// err:     ^
