// ARGS: -gen-global-isel-combiner -combiners=Combiner
// EXPECT: reference
// In the second alternative `$x` is operand 2, yet the code reads operand 1, as llvm-tblgen's does.
include "inputs/machine.td"

def plus_one : GICombinePatFrag<(outs root:$sum), (ins $x), [
  (pattern (G_ADD $sum, $x, 1)), (pattern (G_ADD $sum, 1, $x))]>;
def increment : Rule<(match (plus_one $d, $x)), (apply [{ increment(${d}, ${x}); }])>;
def Combiner : AllRules;

// EXPECTED
// err: stale.td:8:5: warning: in 'increment', C++ code reads '$x' from State.MIs[0]->getOperand(1), where the first alternatives have it, but with alternative 1 of 'plus_one' it is elsewhere; give those a rule of their own [stale-variable]
// err: def increment : Rule<(match (plus_one $d, $x)), (apply [{ increment(${d}, ${x}); }])>;
// err:     ^
