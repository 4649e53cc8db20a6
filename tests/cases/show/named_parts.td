// Parts that the instruction names have encoders of their own. A pseudo has no bits.
// COMMAND: show $FILE Touch
include "../inputs/tiny.td"

let isPseudo = true in def Touch : Byte<(outs), (ins (mem $from, $distance):$addr)>;

// EXPECTED
// out: instruction Touch  named_parts.td:5
// out:
// out: Operands
// out:   addr        in  mem
// out:     from          Reg
// out:     distance      scaled  encoded by encodeScaled
// out:
// out: Flags
// out:   set            isPseudo
// out:   left to infer  mayLoad mayStore hasSideEffects
// out:
// out: Encoding
// out:   none: the description gives it no bits
// out:
// out: Classes
// out:   InstructionEncoding Instruction Op Byte
