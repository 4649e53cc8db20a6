// ARGS: -gen-emitter
include "inputs/coded.td"

def MOVE : Byte<0, (ins Reg:$r)> { bits<2> r; let Inst{1...0} = r; let DisableEncoding = "$r"; }

// EXPECTED
// err: fail_emitter_disabled.td:4:5: error: 'MOVE' encodes 'r', but lists it in 'DisableEncoding' [disabled-operand]
// err: def MOVE : Byte<0, (ins Reg:$r)> { bits<2> r; let Inst{1...0} = r; let DisableEncoding = "$r"; }
// err:     ^
// err: fail_emitter_disabled.td:4:72: note: 'DisableEncoding' was set here
// err: def MOVE : Byte<0, (ins Reg:$r)> { bits<2> r; let Inst{1...0} = r; let DisableEncoding = "$r"; }
// err:                                                                        ^
