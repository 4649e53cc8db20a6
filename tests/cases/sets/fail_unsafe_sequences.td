// ARGS: -print-sets
// DIFFERS: the reference hands the format to printf unchecked, and never ends on a stride of 0.
include "inputs/sets.td"
def A : Set<(sequence "R%s", 1, 2)>;
def B : Set<(sequence "R%n", 1, 2)>;
def C : Set<(sequence "R%u%u", 1, 2)>;
def D : Set<(sequence "R%999999999u", 1, 2)>;
def E : Set<(sequence "R%", 1, 2)>;
def F : Set<(sequence "R%u", 1, 2, 0)>;
def G : Set<(sequence "R%u")>;

// EXPECTED
// err: fail_unsafe_sequences.td:4:5: error: in (sequence "R%s", 1, 2): the format must be a string with one place for a number, such as "R%u" [bad-sequence-format]
// err: def A : Set<(sequence "R%s", 1, 2)>;
// err:     ^
// err: fail_unsafe_sequences.td:5:5: error: in (sequence "R%n", 1, 2): the format must be a string with one place for a number, such as "R%u" [bad-sequence-format]
// err: def B : Set<(sequence "R%n", 1, 2)>;
// err:     ^
// err: fail_unsafe_sequences.td:6:5: error: in (sequence "R%u%u", 1, 2): the format must be a string with one place for a number, such as "R%u" [bad-sequence-format]
// err: def C : Set<(sequence "R%u%u", 1, 2)>;
// err:     ^
// err: fail_unsafe_sequences.td:7:5: error: in (sequence "R%999999999u", 1, 2): the format must be a string with one place for a number, such as "R%u" [bad-sequence-format]
// err: def D : Set<(sequence "R%999999999u", 1, 2)>;
// err:     ^
// err: fail_unsafe_sequences.td:8:5: error: in (sequence "R%", 1, 2): the format must be a string with one place for a number, such as "R%u" [bad-sequence-format]
// err: def E : Set<(sequence "R%", 1, 2)>;
// err:     ^
// err: fail_unsafe_sequences.td:9:5: error: in (sequence "R%u", 1, 2, 0): the stride must not be 0 [bad-set-arguments]
// err: def F : Set<(sequence "R%u", 1, 2, 0)>;
// err:     ^
// err: fail_unsafe_sequences.td:10:5: error: in (sequence "R%u"): 'sequence' takes a format, a first and a last number, and perhaps a stride [bad-set-arguments]
// err: def G : Set<(sequence "R%u")>;
// err:     ^
