// ARGS: -gen-runtime-libcalls
include "../ir/inputs/libcalls.td"

def all_of;
def isAnything : Condition { let CondDag = (all_of); }
def Anywhere : SystemRuntimeLibrary<isAnything, (add Terms<multiply, Fast>)>;

// EXPECTED
// err: fail_runtime_libcalls.td:5:5: error: 'isAnything' has '(all_of)', but a condition is 'not' of one operand, or 'all_of' or 'any_of' of one or more [bad-libcall-condition]
// err: def isAnything : Condition { let CondDag = (all_of); }
// err:     ^
