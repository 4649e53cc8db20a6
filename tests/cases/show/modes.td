// A diagram for each hardware mode, one of them over 64 bits.
// COMMAND: show $FILE Move
include "../inputs/tiny.td"

def Short : InstructionEncoding { bits<2> rs; bits<8> Inst = 3; let Inst{7...6} = rs; }
def Long : InstructionEncoding { bits<2> rs; bits<72> Inst = 1; let Inst{64...63} = rs; }
def Move : Op<(outs), (ins Reg:$rs)> {
  let EncodingInfos = EncodingByHwMode<[Narrow, Wide], [Short, Long]>;
}

// EXPECTED
// out: instruction Move  modes.td:7
// out:
// out: Operands
// out:   rs  in  Reg
// out:
// out: Flags
// out:   left to infer  mayLoad mayStore hasSideEffects
// out:
// out: Encoding in Narrow
// out:   7-6 5-0
// out:   rs  000011
// out:   8 bits, opcode 0x03 under mask 0x3f
// out:   bytes 03 under mask 3f
// out:
// out: Encoding in Wide
// out:   71-65   64
// out:   0000000 rs{1}
// out:   63    62-32
// out:   rs{0} 0000000000000000000000000000000
// out:   31-0
// out:   00000000000000000000000000000001
// out:   72 bits, opcode 0x000000000000000001 under mask 0xfe7fffffffffffffff
// out:
// out: Classes
// out:   InstructionEncoding Instruction Op
