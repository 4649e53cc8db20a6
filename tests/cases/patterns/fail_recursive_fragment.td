// A fragment cannot contain itself.
// ARGS: -gen-dag-isel
// DIFFERS: the reference does not look for cycles.
include "../dag_isel/inputs/machine.td"

def again : PatFrag<(ops node:$a), (abs (!cast<PatFrag>("again") node:$a))>;

// EXPECTED
// err: fail_recursive_fragment.td:6:5: error: fragment 'again' contains itself [recursive-fragment]
// err: def again : PatFrag<(ops node:$a), (abs (!cast<PatFrag>("again") node:$a))>;
// err:     ^
