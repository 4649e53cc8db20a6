// ARGS: -gen-global-isel-combiner -combiners=Combiner
// DIFFERS: the reference checks only the argument's type.
// SHOW: GIM_Try
include "inputs/machine.td"

def narrow : GICombinePatFrag<(outs root:$d), (ins $x), [(pattern (G_ZEXT $d, i8:$x))]>;
def clash : Rule<(match (narrow $d, i16:$x))>;
def no_return : Rule<(match (G_ABS $d, $x), [{ isOdd(${x}); }])>;
def odd_text : Rule<(match (G_CTLZ $d, $x)), (apply [{ log("$1"); }], [{ return ${x }])>;
def Combiner : Pass<[clash, no_return, odd_text, clash]>;

// EXPECTED
// out:   /* 446 */ GIM_Try, /*Else*/GIMT_Encode4(463), // Rule 0: clash (warnings.td:7): combine 0, alternative 0 of 'narrow'
// out:     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule0Enabled),
// out:     GIM_RootCheckType, /*Op*/1, GILLT_s16,
// out:     GIM_RootCheckType, /*Op*/1, GILLT_s8,
// out:     GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner0),
// out:   GIM_Reject,
// out:   // 464: TargetOpcode::G_ABS
// out:   /* 464 */ GIM_Try, /*Else*/GIMT_Encode4(475), // Rule 1: no_return (warnings.td:8): combine 1
// out:     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule1Enabled),
// out:     GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner1),
// out:   GIM_Reject,
// out:   // 476: TargetOpcode::G_CTLZ
// out:   /* 476 */ GIM_Try, /*Else*/GIMT_Encode4(487), // Rule 2: odd_text (warnings.td:9): combine 2
// out:     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule2Enabled),
// out:     GIR_DoneWithCustomAction, GIMT_Encode2(GICXXCustomAction_GICombiner2),
// out:   GIM_Reject,
// out: GIM_Reject,
// out:   };
// out:   return MatchTable0;
// out: }
// out: #undef GIMT_Encode2
// out: #undef GIMT_Encode4
// out: #undef GIMT_Encode8
// err: warnings.td:7:5: warning: 'Combiner' lists 'clash' more than once, and only the first counts [repeated-rule]
// err: def clash : Rule<(match (narrow $d, i16:$x))>;
// err:     ^
// err: warnings.td:7:5: warning: in 'clash', 'i16:$x' is passed to 'narrow' for 'i8:$x'; no operand has both types [conflicting-types]
// err: def clash : Rule<(match (narrow $d, i16:$x))>;
// err:     ^
// err: warnings.td:8:5: warning: in 'no_return', [{ isOdd(${x}); }] must return whether the rule matches [no-return]
// err: def no_return : Rule<(match (G_ABS $d, $x), [{ isOdd(${x}); }])>;
// err:     ^
// err: warnings.td:9:5: warning: in 'odd_text', a lone '$' stays in the C++ code; write '${name}' or '\$' [stray-dollar]
// err: def odd_text : Rule<(match (G_CTLZ $d, $x)), (apply [{ log("$1"); }], [{ return ${x }])>;
// err:     ^
// err: warnings.td:9:5: warning: in 'odd_text', '${x' lacks its closing brace [unclosed-variable]
// err: def odd_text : Rule<(match (G_CTLZ $d, $x)), (apply [{ log("$1"); }], [{ return ${x }])>;
// err:     ^
