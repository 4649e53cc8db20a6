// A real instruction needs an encoding.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def Bare : Op<(outs), (ins)>;

// EXPECTED
// err: fail_no_inst.td:5:5: error: 'Bare' needs a field 'Inst' of bits or a dag to be encoded; if it never is, set 'isPseudo' [no-encoding]
// err: def Bare : Op<(outs), (ins)>;
// err:     ^
