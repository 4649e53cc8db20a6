// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Bad : Class<i32, (add S0)> { let AllocationPriority = 32; }

// EXPECTED
// err: fail_priority.td:4:5: error: the AllocationPriority of 'Bad' is 32, but LLVM's allocation priority holds only 0 to 31 [class-value-range]
// err: def Bad : Class<i32, (add S0)> { let AllocationPriority = 32; }
// err:     ^
// err: fail_priority.td:4:38: note: 'AllocationPriority' gets its value here
// err: def Bad : Class<i32, (add S0)> { let AllocationPriority = 32; }
// err:                                      ^
