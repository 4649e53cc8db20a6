// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Bad : Class<i32, (add S0)> { let AltOrders = [(add S1)]; }

// EXPECTED
// err: fail_order_not_member.td:4:5: error: an allocation order of 'Bad' has 'S1', which is not in the class [order-not-member]
// err: def Bad : Class<i32, (add S0)> { let AltOrders = [(add S1)]; }
// err:     ^
