// The dump is wanted most when a type is missing.
// ARGS: -gen-global-isel-combiner -combiners=Combiner -gicombiner-debug-typeinfer
include "inputs/machine.td"

def untyped_step : Rule<(match (COPY $d, $x)), (apply (G_TRUNC $t, $x), (G_ZEXT $d, $t))>;
def Combiner : AllRules;

// EXPECTED
// err: types in untyped_step
// err:   (G_TRUNC $t, $x)
// err:   (G_ZEXT $d, $t)
// err: fail_dump_of_types.td:5:5: error: in 'untyped_step', '$t' in (G_TRUNC $t, $x) needs a type, and shares none with a matched operand; give it a ValueType, or write 'GITypeOf<"$x">:$t' [missing-type]
// err: def untyped_step : Rule<(match (COPY $d, $x)), (apply (G_TRUNC $t, $x), (G_ZEXT $d, $t))>;
// err:     ^
