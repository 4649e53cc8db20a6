// ARGS: -gen-global-isel-combiner -combiners=Combiner
// EXPECT: reference
include "inputs/machine.td"

def narrow : GICombinePatFrag<(outs root:$d), (ins $x), [(pattern (G_ZEXT $d, i8:$x))]>;
def clash : Rule<(match (narrow $d, i16:$x))>;
def ignored_flag : Rule<(match (G_ADD $d, $x, $y, (MIFlags "nsw")))>;
def no_return : Rule<(match (G_ABS $d, $x), [{ isOdd(${x}); }])>;
def odd_text : Rule<(match (G_CTLZ $d, $x)), (apply [{ log("$1\n"); }], [{ return ${x }])>;
def Combiner : Pass<[clash, ignored_flag, no_return, odd_text, clash]>;

// EXPECTED
// err: warnings.td:6:5: warning: 'Combiner' lists 'clash' more than once, and only the first counts [repeated-rule]
// err: def clash : Rule<(match (narrow $d, i16:$x))>;
// err:     ^
// err: warnings.td:6:5: warning: in 'clash', 'i16:$x' is passed to 'narrow' for 'i8:$x'; only the first type is checked [conflicting-types]
// err: def clash : Rule<(match (narrow $d, i16:$x))>;
// err:     ^
// err: warnings.td:7:5: warning: in 'ignored_flag', '"nsw"' in MIFlags is no flag, and is ignored [ignored-flag]
// err: def ignored_flag : Rule<(match (G_ADD $d, $x, $y, (MIFlags "nsw")))>;
// err:     ^
// err: warnings.td:8:5: warning: in 'no_return', [{ isOdd(${x}); }] must return whether the rule matches [no-return]
// err: def no_return : Rule<(match (G_ABS $d, $x), [{ isOdd(${x}); }])>;
// err:     ^
// err: warnings.td:9:5: warning: in 'odd_text', a lone '$' stays in the C++ code; write '${name}' or '\$' [stray-dollar]
// err: def odd_text : Rule<(match (G_CTLZ $d, $x)), (apply [{ log("$1\n"); }], [{ return ${x }])>;
// err:     ^
// err: warnings.td:9:5: warning: in 'odd_text', a lone '\' is dropped from the C++ code; write '\\' for one [dropped-backslash]
// err: def odd_text : Rule<(match (G_CTLZ $d, $x)), (apply [{ log("$1\n"); }], [{ return ${x }])>;
// err:     ^
// err: warnings.td:9:5: warning: in 'odd_text', '${x' lacks its closing brace [unclosed-variable]
// err: def odd_text : Rule<(match (G_CTLZ $d, $x)), (apply [{ log("$1\n"); }], [{ return ${x }])>;
// err:     ^
