// Bits and dags do not mix.
// ARGS: -gen-emitter
// DIFFERS: the reference crashes.
include "../inputs/tiny.td"

def Bits : Byte<(outs), (ins)>;
def Pieces : Dag<(ins), (ascend 0b1)>;

// EXPECTED
// err: fail_mixed_encodings.td:7:5: error: the 'Inst' of 'Pieces' is a dag, but all of a target's must be of one kind [mixed-encodings]
// err: def Pieces : Dag<(ins), (ascend 0b1)>;
// err:     ^
// err: fail_mixed_encodings.td:6:5: note: that of 'Bits' is bits
// err: def Bits : Byte<(outs), (ins)>;
// err:     ^
