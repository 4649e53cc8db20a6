// A dag names an operand, a named part, or a part by its type's name for it.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

class Bad<string name> : Dag<(ins mem:$source, (mem $rn, $disp):$dest), (operand name, 2)>;
def A : Bad<"$sorce">;
def B : Bad<"source">;
def C : Bad<"$source.ofset">;
def D : Bad<"$rn.base">;

// EXPECTED
// err: fail_dag_operand_names.td:6:5: error: 'A' has no operand named '$sorce'; did you mean 'source'? [unknown-operand]
// err: def A : Bad<"$sorce">;
// err:     ^
// err: fail_dag_operand_names.td:6:9: note: 'Inst' was set here
// err: def A : Bad<"$sorce">;
// err:         ^
// err: fail_dag_operand_names.td:7:5: error: 'source' in 'B' must start with '$' to name an operand [malformed-operand-name]
// err: def B : Bad<"source">;
// err:     ^
// err: fail_dag_operand_names.td:7:9: note: 'Inst' was set here
// err: def B : Bad<"source">;
// err:         ^
// err: fail_dag_operand_names.td:8:5: error: operand '$source' of 'C' has no part named 'ofset'; did you mean 'offset'? [unknown-sub-operand]
// err: def C : Bad<"$source.ofset">;
// err:     ^
// err: fail_dag_operand_names.td:8:9: note: 'Inst' was set here
// err: def C : Bad<"$source.ofset">;
// err:         ^
// err: fail_dag_operand_names.td:9:5: error: '$rn.base' in 'D' looks inside '$rn', which is itself a part of '$dest' [dotted-sub-operand]
// err: def D : Bad<"$rn.base">;
// err:     ^
// err: fail_dag_operand_names.td:9:9: note: 'Inst' was set here
// err: def D : Bad<"$rn.base">;
// err:         ^
