// ARGS: -gen-disassembler
// DIFFERS: the reference gives both modes the length of the last.
include "../inputs/tiny.td"

def Short : InstructionEncoding { dag Inst = (ascend 0b00000001); }
def Long : InstructionEncoding { dag Inst = (ascend 0b0000000000000001); }
def Modal : Op<(outs), (ins)> { let EncodingInfos = EncodingByHwMode<[Narrow, Wide], [Short, Long]>; }
def Same : Dag<(ins), (ascend 0b00000010)>;

// EXPECTED
// err: fail_several_lengths.td:6:5: error: 'Modal' has encodings of 8 and of 16 bits, but a decoder's table has one length for each opcode; make them two instructions [several-lengths]
// err: def Long : InstructionEncoding { dag Inst = (ascend 0b0000000000000001); }
// err:     ^
