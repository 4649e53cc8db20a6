// ARGS: -gen-opt-parser-defs
// EXPECT: reference
include "llvm/Option/OptParser.td"

def Tuning : OptionGroup<"tuning">;
def level : Joined<["--", "-"], "level=">, Group<Tuning>, HelpTextForVariants<[DefaultVis], "How hard">;
def verify : Flag<["-"], "verify">, MarshallingInfoFlag<KeyPathAndMacro<"Opts.", "Verify">>;
// These tie, since one merely has more prefixes.
def quiet : Flag<["/"], "q">;
def quieter : Flag<["/", "-"], "q">;

// EXPECTED
