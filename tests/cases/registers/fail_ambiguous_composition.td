// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// Every register says that outer and then inner is inner, against the written composition.
// DIFFERS: the reference warns, and writes tables that disagree with one another.
include "bank.td"

def inner : Index<8>;
def outer : Index<16>;
def written : ComposedSubRegIndex<outer, inner>;
def B0 : Reg;
def H0 : Whole<[inner], [B0]>;
def W0 : Whole<[outer], [H0]>;
def Words : Class<i32, (add W0)>;

// EXPECTED
// err: fail_ambiguous_composition.td:11:5: error: in 'W0', 'outer' and then 'inner' is 'inner', but the two also compose as 'written' [ambiguous-composition]
// err: def W0 : Whole<[outer], [H0]>;
// err:     ^
