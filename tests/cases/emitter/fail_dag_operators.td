// A dag that would add no bits, and a method that would not be called.
// ARGS: -gen-emitter
// DIFFERS: the reference passes over both.
include "../inputs/tiny.td"

def encodr;
def A : Dag<(ins), (ascend 0b0, (ops 0b1))>;
def B : Dag<(ins Reg:$rs), (operand "$rs", 8, (encodr "low"))>;

// EXPECTED
// err: Included from fail_dag_operators.td:4:
// err: ../inputs/tiny.td:33:64: error: (ops { 1 }) in the encoding of 'A' must start with 'ascend', 'descend', 'operand' or 'slice' [encoding-bad-operator]
// err: class Dag<dag inputs, dag encoding> : Op<(outs), inputs> { dag Inst = encoding; }
// err:                                                                ^
// err: fail_dag_operators.td:7:5: note: 'A' is defined here
// err: def A : Dag<(ins), (ascend 0b0, (ops 0b1))>;
// err:     ^
// err: Included from fail_dag_operators.td:4:
// err: ../inputs/tiny.td:33:64: error: (encodr "low") in the encoding of 'B' must read (encoder "name") or (decoder "name") [encoding-bad-method]
// err: class Dag<dag inputs, dag encoding> : Op<(outs), inputs> { dag Inst = encoding; }
// err:                                                                ^
// err: fail_dag_operators.td:8:5: note: 'B' is defined here
// err: def B : Dag<(ins Reg:$rs), (operand "$rs", 8, (encodr "low"))>;
// err:     ^
