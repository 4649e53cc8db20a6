// Fields of a fragment that do not go together are refused once a pattern uses it.
// ARGS: -gen-dag-isel
include "../dag_isel/inputs/machine.td"

def ONE : Unary;
let SDClass = "SpecialSDNode" in def special : Node<"SPECIAL", 1, 1>;
class Use<PatFrags fragment> : Pat<(fragment Word:$a), (ONE $a)>;
class Abs : PatFrag<(ops node:$a), (abs node:$a), "return true;">;

let MemoryVT = i8 in def a : Abs;
let IsLoad = true in def b : Abs;
let IsLoad = true, IsStore = true, MemoryVT = i8 in def c : Abs;
let IsLoad = true, IsSignExtLoad = true, IsZeroExtLoad = true in def d : Abs;
def e : PatFrags<(ops node:$a), [(abs node:$a), (special node:$a)], "return true;">;
foreach fragment = [a, b, c, d, e] in def : Use<fragment>;

// EXPECTED
// err: fail_fragment_fields.td:10:26: error: fragment 'a' sets MemoryVT, which needs IsLoad, IsStore or IsAtomic [fragment-predicate]
// err: let MemoryVT = i8 in def a : Abs;
// err:                          ^
// err: fail_fragment_fields.td:11:26: error: fragment 'b' sets IsLoad but asks nothing of the access, such as its MemoryVT [fragment-predicate]
// err: let IsLoad = true in def b : Abs;
// err:                          ^
// err: fail_fragment_fields.td:12:57: error: fragment 'c' can set only one of IsLoad, IsStore and IsAtomic [fragment-predicate]
// err: let IsLoad = true, IsStore = true, MemoryVT = i8 in def c : Abs;
// err:                                                         ^
// err: fail_fragment_fields.td:13:70: error: fragment 'd' can ask for only one way in which a load extends its value [fragment-predicate]
// err: let IsLoad = true, IsSignExtLoad = true, IsZeroExtLoad = true in def d : Abs;
// err:                                                                      ^
// err: fail_fragment_fields.td:14:5: error: fragment 'e' has a predicate, so all its alternatives must match one class of node, and not both SDNode and SpecialSDNode [fragment-predicate]
// err: def e : PatFrags<(ops node:$a), [(abs node:$a), (special node:$a)], "return true;">;
// err:     ^
