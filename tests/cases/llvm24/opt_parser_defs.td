// ARGS: -gen-opt-parser-defs
// SHOW: OPTION_WITH_MARSHALLING(
include "llvm/Option/OptParser.td"

def verify : Flag<["-"], "verify">, MarshallingInfoFlag<KeyPathAndMacro<"Opts.", "Verify">>;

// EXPECTED
// out: OPTION_WITH_MARSHALLING(1, 21, verify, Flag, INVALID, INVALID, nullptr, 0, DefaultVis, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr, 0,
// out:   true, 0, Opts.Verify, false, false, false, normalizeSimpleFlag, denormalizeSimpleFlag, -1)
