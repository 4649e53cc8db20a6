// A name needs a value to stand for.
// ARGS: -gen-dag-isel
// DIFFERS: the reference crashes.
include "../dag_isel/inputs/machine.td"

def ONE : Unary;
def nothing : PatFrags<(ops), []>;
def hollow : PatFrag<(ops), (abs nothing)>;
def stop : Node<"STOP", 0, 0>;
def STOP : Op<(outs), (ins)>;

def : Pat<(abs hollow:$a), (ONE $a)>;
def : Pat<(stop:$a), (STOP:$a)>;

// EXPECTED
// err: fail_names_without_values.td:12:1: error: in this pattern, 'hollow:$a' has a name, but no alternative that it could stand for [no-alternatives]
// err: def : Pat<(abs hollow:$a), (ONE $a)>;
// err: ^
// err: fail_names_without_values.td:13:1: error: in this pattern, 'stop:$a' gives no value that its name could stand for [name-without-value]
// err: def : Pat<(stop:$a), (STOP:$a)>;
// err: ^
