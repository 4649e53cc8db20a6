// Each malformed piece of a variable-length encoding has its own error.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

class Bad : Op<(outs), (ins Reg:$rs)>;
def A : Bad { dag Inst = (ascend 0b1, {1, ?}); }
def B : Bad { dag Inst = (ascend 5); }
def C : Bad { dag Inst = (operand "$rs"); }
def D : Bad { dag Inst = (operand "$rs", 0); }
def E : Bad { dag Inst = (slice "$rs", 3, -1); }
def F : Bad { dag Inst = (operand "$rs", 2, (encoder 7)); }
def G : Bad { dag Inst = (ascend 0b1, (operand "$rs", 65535)); }

// EXPECTED
// err: fail_dag_pieces.td:6:19: error: { 1, ? } in the encoding of 'A' has bits that are not 0 or 1 [encoding-unknown-bits]
// err: def A : Bad { dag Inst = (ascend 0b1, {1, ?}); }
// err:                   ^
// err: fail_dag_pieces.td:6:5: note: 'A' is defined here
// err: def A : Bad { dag Inst = (ascend 0b1, {1, ?}); }
// err:     ^
// err: fail_dag_pieces.td:7:19: error: 5 in the encoding of 'B' has no width; write bits such as 0b0101, an 'operand' or a 'slice' [encoding-bad-piece]
// err: def B : Bad { dag Inst = (ascend 5); }
// err:                   ^
// err: fail_dag_pieces.td:7:5: note: 'B' is defined here
// err: def B : Bad { dag Inst = (ascend 5); }
// err:     ^
// err: fail_dag_pieces.td:8:19: error: (operand "$rs") in the encoding of 'C' must read (operand "$name", width), with a width of 1 or more [encoding-bad-operand]
// err: def C : Bad { dag Inst = (operand "$rs"); }
// err:                   ^
// err: fail_dag_pieces.td:8:5: note: 'C' is defined here
// err: def C : Bad { dag Inst = (operand "$rs"); }
// err:     ^
// err: fail_dag_pieces.td:9:19: error: (operand "$rs", 0) in the encoding of 'D' must read (operand "$name", width), with a width of 1 or more [encoding-bad-operand]
// err: def D : Bad { dag Inst = (operand "$rs", 0); }
// err:                   ^
// err: fail_dag_pieces.td:9:5: note: 'D' is defined here
// err: def D : Bad { dag Inst = (operand "$rs", 0); }
// err:     ^
// err: fail_dag_pieces.td:10:19: error: (slice "$rs", 3, -1) in the encoding of 'E' must read (slice "$name", high, low), with bits from 0 to 65534 [encoding-bad-slice]
// err: def E : Bad { dag Inst = (slice "$rs", 3, -1); }
// err:                   ^
// err: fail_dag_pieces.td:10:5: note: 'E' is defined here
// err: def E : Bad { dag Inst = (slice "$rs", 3, -1); }
// err:     ^
// err: fail_dag_pieces.td:11:19: error: (encoder 7) in the encoding of 'F' needs a C++ method's name [encoding-bad-method]
// err: def F : Bad { dag Inst = (operand "$rs", 2, (encoder 7)); }
// err:                   ^
// err: fail_dag_pieces.td:11:5: note: 'F' is defined here
// err: def F : Bad { dag Inst = (operand "$rs", 2, (encoder 7)); }
// err:     ^
// err: fail_dag_pieces.td:12:19: error: (operand "$rs", 65535) in the encoding of 'G' makes it over 65535 bits wide [encoding-too-wide]
// err: def G : Bad { dag Inst = (ascend 0b1, (operand "$rs", 65535)); }
// err:                   ^
// err: fail_dag_pieces.td:12:5: note: 'G' is defined here
// err: def G : Bad { dag Inst = (ascend 0b1, (operand "$rs", 65535)); }
// err:     ^
