// ARGS: -gen-opt-parser-defs
// SHOW: OptionPrefixesTable
// SHOW: Prefixes, spelling
include "inputs/archiver.td"

// EXPECTED
// out: static constexpr llvm::StringTable::Offset OptionPrefixesTable[] = {
// out:   0, // 0: []
// out:   1, 1, // 1: [-]
// out:   1, 3, // 3: [--]
// out:   2, 3, 1 // 5: [-- -]
// out: };
// out: // Prefixes, spelling, enumerator, kind, group, alias, the alias's arguments, flags,
// out: // visibility, number of arguments, help, help by visibility, placeholder, values and
// out: // subcommands. Groups come first.
// out: OPTION(0, 6, Tuning, Group, INVALID, INVALID, nullptr, 0, 0, 0,
// out:   "Speed and size",
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr, 0)
// out: OPTION(0, 13, spare, Group, Tuning, INVALID, nullptr, 0, 0, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr, 0)
// out: // <input>
// out: OPTION(0, 20, INPUT, Input, INVALID, INVALID, nullptr, 0, DefaultVis, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr, 0)
// out: // <unknown>
// out: OPTION(0, 28, UNKNOWN, Unknown, INVALID, INVALID, nullptr, 0, DefaultVis, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr, 0)
// out: // -9
// out: OPTION(1, 38, best, Flag, INVALID, method, "best\0solid\0", 0, DefaultVis, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr, 3)
// out: // --codec=
// out: OPTION(3, 41, codec, Joined, INVALID, INVALID, nullptr, 0, DefaultVis, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, codec_Values, 0)
// out: // -level
// out: OPTION(1, 50, level, Separate, Tuning, INVALID, nullptr, Expert, DefaultVis, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), "<n>", "1", 0)
// out: // --method=
// out: OPTION(3, 57, method, Joined, Tuning, INVALID, nullptr, HelpHidden | Expert, DefaultVis, 0,
// out:   "How to pack.",
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, "store,,fast,best", 1)
// out: // --quiet
// out: OPTION(5, 67, quiet, Flag, INVALID, INVALID, nullptr, 0, DefaultVis | InScripts, 0,
// out:   "  Say \"nothing\"\n",
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{InScripts}}, "Print only errors"}}}), nullptr, nullptr, 0)
// out: // -range
// out: OPTION(1, 75, span, MultiArg, INVALID, INVALID, nullptr, 0, DefaultVis, 2,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr, 0)
