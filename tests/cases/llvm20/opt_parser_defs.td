// ARGS: -gen-opt-parser-defs
// SHOW: OptionPrefixesTable
// SHOW: Prefixes, spelling
include "llvm/Option/OptParser.td"

def level : Joined<["--", "-"], "level=">, HelpText<"How hard">;
def quiet : Flag<["/"], "q">;

// EXPECTED
// out: static constexpr llvm::StringTable::Offset OptionPrefixesTable[] = {
// out:   0, // 0: []
// out:   2, 3, 1, // 1: [-- -]
// out:   1, 6 // 4: [/]
// out: };
// out: // Prefixes, spelling, enumerator, kind, group, alias, the alias's arguments, flags,
// out: // visibility, number of arguments, help, help by visibility, placeholder and
// out: // values. Groups come first.
// out: // <input>
// out: OPTION(0, 8, INPUT, Input, INVALID, INVALID, nullptr, 0, DefaultVis, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr)
// out: // <unknown>
// out: OPTION(0, 16, UNKNOWN, Unknown, INVALID, INVALID, nullptr, 0, DefaultVis, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr)
// out: // --level=
// out: OPTION(1, 26, level, Joined, INVALID, INVALID, nullptr, 0, DefaultVis, 0,
// out:   "How hard",
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr)
// out: // /q
// out: OPTION(4, 35, quiet, Flag, INVALID, INVALID, nullptr, 0, DefaultVis, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr)
