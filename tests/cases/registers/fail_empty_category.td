// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Empty : Class<i32, (add)>;
def FixedRegisters : RegisterCategory<[Empty]>;

// EXPECTED
// err: fail_empty_category.td:4:5: error: 'Empty' has no real registers [category-class]
// err: def Empty : Class<i32, (add)>;
// err:     ^
// err: fail_empty_category.td:5:5: note: so it cannot be in the category 'FixedRegisters'
// err: def FixedRegisters : RegisterCategory<[Empty]>;
// err:     ^
