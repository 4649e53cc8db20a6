// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// EXPECT: reference
// Every register says that outer and then inner is inner, so the written composition is in doubt.
include "bank.td"

def inner : Index<8>;
def outer : Index<16>;
def written : ComposedSubRegIndex<outer, inner>;
def B0 : Reg;
def H0 : Whole<[inner], [B0]>;
def W0 : Whole<[outer], [H0]>;
def Words : Class<i32, (add W0)>;

// EXPECTED
// err: ambiguous_composition.td:11:5: warning: in 'W0', 'outer' and then 'inner' is 'inner', but the two are taken to compose as 'written' [ambiguous-composition]
// err: def W0 : Whole<[outer], [H0]>;
// err:     ^
