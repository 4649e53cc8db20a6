// An error in a pattern hides only what GlobalISel makes of it.
// COMMAND: show $FILE MIX
include "../global_isel/inputs/selector.td"

def Sound : Pat<(sub Word:$a, Word:$b), (MIX $a, $b)>;
def Faulty : Pat<(add Word:$a, Float:$b), (MIX $a, $b)>;
