// A mode has one encoding.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def One : InstructionEncoding { bits<8> Inst = 1; }
def Two : InstructionEncoding { bits<8> Inst = 2; }
def Choice : EncodingByHwMode<[Wide, Wide], [One, Two]>;
def Moves : Op<(outs), (ins)> { let EncodingInfos = Choice; }

// EXPECTED
// err: fail_repeated_mode.td:7:5: error: mode 'Wide' is given both 'One' and 'Two' [repeated-mode]
// err: def Choice : EncodingByHwMode<[Wide, Wide], [One, Two]>;
// err:     ^
