// ARGS: -print-sets
include "inputs/sets.td"
def A : Set<(sub R0)>;
def B : Set<(and R0, R1, R2)>;
def C : Set<(shl R0, -1)>;
def D : Set<(rotl R0, "1")>;
def E : Set<(decimate R0, 0)>;
def F : Set<(add 7)>;
def rotll;
def G : Set<(rotll R0, 1)>;
def H : Set<(sequence "R%u", 10, 12)>;
def I : Set<(sequence "R%u", -1, 2)>;

// EXPECTED
// err: fail_arguments.td:3:5: error: in (sub R0): 'sub' takes a set and at least one more to take from it [bad-set-arguments]
// err: def A : Set<(sub R0)>;
// err:     ^
// err: fail_arguments.td:4:5: error: in (and R0, R1, R2): 'and' takes two sets [bad-set-arguments]
// err: def B : Set<(and R0, R1, R2)>;
// err:     ^
// err: fail_arguments.td:5:5: error: in (shl R0, -1): the count must be at least 0 [bad-set-arguments]
// err: def C : Set<(shl R0, -1)>;
// err:     ^
// err: fail_arguments.td:6:5: error: in (rotl R0, "1"): the distance must be an integer [bad-set-arguments]
// err: def D : Set<(rotl R0, "1")>;
// err:     ^
// err: fail_arguments.td:7:5: error: in (decimate R0, 0): the stride must be at least 1 [bad-set-arguments]
// err: def E : Set<(decimate R0, 0)>;
// err:     ^
// err: fail_arguments.td:8:5: error: a set is made of records, lists and dags, but 'F' has 7 [bad-set-element]
// err: def F : Set<(add 7)>;
// err:     ^
// err: fail_arguments.td:10:5: error: in (rotll R0, 1): 'rotll' is no operator on sets; did you mean 'rotl'? [unknown-set-operator]
// err: def G : Set<(rotll R0, 1)>;
// err:     ^
// err: fail_arguments.td:11:5: error: in (sequence "R%u", 10, 12): there is no record named 'R12' [unknown-set-element]
// err: def H : Set<(sequence "R%u", 10, 12)>;
// err:     ^
// err: fail_arguments.td:12:5: error: in (sequence "R%u", -1, 2): the first number must be at least 0 [bad-set-arguments]
// err: def I : Set<(sequence "R%u", -1, 2)>;
// err:     ^
