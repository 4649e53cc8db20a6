// An unnamed record may hold a number in a bit. To take that for 0 would drop the fragment's test.
// ARGS: -gen-dag-isel
include "../dag_isel/inputs/machine.td"

def ONE : Unary;
class Wide<int n> : PatFrag<(ops node:$a), (abs node:$a)> { let IsAtomic = n; }
def : Pat<(Wide<59> Word:$a), (ONE $a)>;

// EXPECTED
// err: fail_fragment_not_a_bit.td:7:12: error: field 'IsAtomic' of 'anonymous_14460' must be 0, 1 or ?, but is !cast<bit>(59) [wrong-field-type]
// err: def : Pat<(Wide<59> Word:$a), (ONE $a)>;
// err:            ^
// err: fail_fragment_not_a_bit.td:7:12: note: 'IsAtomic' was set here
// err: def : Pat<(Wide<59> Word:$a), (ONE $a)>;
// err:            ^
