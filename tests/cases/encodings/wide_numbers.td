// A field of 64 bits is chosen by its value, even if the top bit of that is set.
// COMMAND: encodings $FILE --where TSFlags=0x8000000000000001 --where TSFlags=-0b10
// SHOW: enum class Instruction
include "../inputs/tiny.td"

def Top : Byte<(outs), (ins)> { let TSFlags = 0x8000000000000001; }
def MinusTwo : Byte<(outs), (ins)> { let TSFlags = -2; }
def Largest : Byte<(outs), (ins)> { let TSFlags = 0x7fffffffffffffff; }

// EXPECTED
// out: enum class Instruction {
// out:   MinusTwo,
// out:   Top,
// out: };
