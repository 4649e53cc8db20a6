// ARGS: -gen-opt-parser-defs
// DIFFERS: the reference only asserts these, so a release build crashes or writes wrong code.
include "llvm/Option/OptParser.td"

def both : Joined<["-"], "a">, Values<"x">, ValuesCode<"">;
def crowd : Flag<["-"], "b">, HelpTextForVariants<[DefaultVis, DefaultVis, DefaultVis], "b">;
def uneven : Joined<["-"], "c">, Values<"x,y">, NormalizedValues<["X"]>,
             MarshallingInfoEnum<KeyPathAndMacro<"", "C">, "X">;

// EXPECTED
// err: fail_fields.td:5:5: error: 'both' has both 'Values' and 'ValuesCode'; keep one [option-values-twice]
// err: def both : Joined<["-"], "a">, Values<"x">, ValuesCode<"">;
// err:     ^
// err: fail_fields.td:6:5: error: 'crowd' may have one further help text, for up to 2 visibilities [too-many-help-texts]
// err: def crowd : Flag<["-"], "b">, HelpTextForVariants<[DefaultVis, DefaultVis, DefaultVis], "b">;
// err:     ^
// err: fail_fields.td:7:5: error: 'uneven' has 2 'Values' but 1 'NormalizedValues' [unmatched-option-values]
// err: def uneven : Joined<["-"], "c">, Values<"x,y">, NormalizedValues<["X"]>,
// err:     ^
