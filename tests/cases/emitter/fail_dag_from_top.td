// Only bits can be numbered from the top.
// ARGS: -gen-emitter -DFROM_TOP
include "../inputs/tiny.td"

def Pieces : Dag<(ins), (ascend 0b1)>;

// EXPECTED
// err: fail_dag_from_top.td:5:5: error: 'isLittleEndianEncoding' reverses bits, but the 'Inst' of 'Pieces' is a dag; use 'ascend' or 'descend' instead [reversed-dag-encoding]
// err: def Pieces : Dag<(ins), (ascend 0b1)>;
// err:     ^
