// ARGS: -gen-opt-parser-defs
// DIFFERS: the reference escapes none of these texts, and lets the 7 join the zero before it.
// SHOW: Prefixes, spelling
// SHOW: OptionSubCommands[]
include "llvm/Option/OptParser.td"

def Say : SubCommand<"say", "Print \"hello\"">;
def pair : MultiArg<["-"], "pair", 2>;
def usual : Flag<["-"], "usual">, Alias<pair>, AliasArgs<["a\"b", "7"]>;

// EXPECTED
// out: // Prefixes, spelling, enumerator, kind, group, alias, the alias's arguments, flags,
// out: // visibility, number of arguments, help, help by visibility, placeholder, values and
// out: // subcommands. Groups come first.
// out: // <input>
// out: OPTION(0, 3, INPUT, Input, INVALID, INVALID, nullptr, 0, DefaultVis, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr, 0)
// out: // <unknown>
// out: OPTION(0, 11, UNKNOWN, Unknown, INVALID, INVALID, nullptr, 0, DefaultVis, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr, 0)
// out: // -pair
// out: OPTION(1, 21, pair, MultiArg, INVALID, INVALID, nullptr, 0, DefaultVis, 2,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr, 0)
// out: // -usual
// out: OPTION(1, 27, usual, Flag, INVALID, pair, "a\"b\0007\0", 0, DefaultVis, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr, 0)
// out: static constexpr llvm::opt::OptTable::SubCommand OptionSubCommands[] = {
// out:   {"say", "Print \"hello\"", ""},
// out: };
