// A pseudo is lowered only once.
// ARGS: -gen-pseudo-lowering
include "../inputs/tiny.td"

def Marker : Op<(outs), (ins)> { let isPseudo = true; }
def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Marker)>;

// EXPECTED
// err: fail_result_is_pseudo.td:6:5: error: 'Bad' expands to 'Marker', which is itself a pseudo [result-is-pseudo]
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Marker)>;
// err:     ^
// err: fail_result_is_pseudo.td:6:11: note: the result was set here
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Marker)>;
// err:           ^
