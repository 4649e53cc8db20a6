// ARGS: -gen-global-isel-combiner -combiners=Combiner
// DIFFERS: llvm-tblgen crashes.
include "inputs/machine.td"

def none : GICombinePatFrag<(outs root:$d), (ins $x), []>;
def never : Rule<(match (none $d, $x))>;
def Combiner : AllRules;

// EXPECTED
// err: fail_no_alternatives.td:5:5: error: in 'none', the list of alternatives is empty, so nothing could match [bad-alternative]
// err: def none : GICombinePatFrag<(outs root:$d), (ins $x), []>;
// err:     ^
// err: fail_no_alternatives.td:6:5: note: 'never' uses this fragment
// err: def never : Rule<(match (none $d, $x))>;
// err:     ^
