// The operator must be a record.
// ARGS: -gen-pseudo-lowering
include "../inputs/tiny.td"

def Bad : Pseudo<(ins), (?)>;

// EXPECTED
// err: fail_not_a_record.td:5:5: error: 'Bad' expands to ?, which is not a record [result-not-a-record]
// err: def Bad : Pseudo<(ins), (?)>;
// err:     ^
// err: fail_not_a_record.td:5:11: note: the result was set here
// err: def Bad : Pseudo<(ins), (?)>;
// err:           ^
