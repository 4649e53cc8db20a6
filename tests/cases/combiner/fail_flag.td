// ARGS: -gen-global-isel-combiner -combiners=Combiner
// DIFFERS: the reference ignores the flag.
include "inputs/machine.td"

def quoted : Rule<(match (G_ADD $d, $x, $y, (MIFlags "nsw")))>;
def Combiner : AllRules;

// EXPECTED
// err: fail_flag.td:5:5: error: in 'quoted', '"nsw"' in MIFlags is no MIFlagEnum [bad-flag]
// err: def quoted : Rule<(match (G_ADD $d, $x, $y, (MIFlags "nsw")))>;
// err:     ^
