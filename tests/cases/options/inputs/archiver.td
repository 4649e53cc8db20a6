// The options of an archiver, with something in every column of the table.
include "llvm/Option/OptParser.td"

def Expert : OptionFlag;
def InScripts : OptionVisibility;
def Pack : SubCommand<"pack", "Make an archive", "pack FILE...">;
def List : SubCommand<"list", "Show an archive">;

def Tuning : OptionGroup<"tuning">, HelpText<"Speed and size">, Flags<[Expert]>;
def Unused : OptionGroup<"unused">, Group<Tuning>, EnumName<"spare">;

def quiet : Flag<["--", "-"], "quiet">, HelpText<"  Say \"nothing\"\n">,
            HelpTextForVariants<[InScripts], "Print only errors">,
            Visibility<[DefaultVis, InScripts]>;
def method : Joined<["--"], "method=", [Pack]>, Group<Tuning>, Flags<[HelpHidden]>,
             Values<"store,,fast,best">, HelpText<"How to pack.">;
def best : Flag<["-"], "9", [Pack, List]>, Alias<method>, AliasArgs<["best", "solid"]>;
def level : Separate<["-"], "level">, MetaVarName<"<n>">, Values<"1">, Group<Tuning>;
def range : MultiArg<["-"], "range", 2>, EnumName<"span">;
def codec : Joined<["--"], "codec=">, ValuesCode<[{ constexpr char VALUES_CODE[] = "a,b"; }]>;
