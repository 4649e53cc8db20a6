// ARGS: -gen-disassembler -specialize-decoders-per-bitwidth
include "inputs/words.td"

def A : Dag<(ins), (ascend 0b00000001)>;


// EXPECTED
// err: fail_variable_per_width.td:4:5: error: -specialize-decoders-per-bitwidth needs words of fixed width, but the 'Inst' of 'A' is a dag [variable-length-per-width]
// err: def A : Dag<(ins), (ascend 0b00000001)>;
// err:     ^
