// ARGS: -gen-opt-parser-defs
// SHOW: OPTION_WITH_MARSHALLING(
// SHOW: struct SimpleEnumValue
// These come in the order of their definition, and not in that of their names.
include "llvm/Option/OptParser.td"

def verify : Flag<["-"], "verify">, MarshallingInfoFlag<KeyPathAndMacro<"Opts.", "Verify">>,
             ImpliedByAnyOf<["Opts.Careful"]>;
def sum : Joined<["-"], "sum=">, Values<"crc,sha">, NormalizedValuesScope<"Sum">,
          NormalizedValues<["Crc", "Sha"]>, AlwaysEmit,
          MarshallingInfoEnum<KeyPathAndMacro<"Opts.", "Sum", "PACK_">, "Crc">;

// EXPECTED
// out: OPTION_WITH_MARSHALLING(1, 27, verify, Flag, INVALID, INVALID, nullptr, 0, DefaultVis, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, nullptr, 0,
// out:   true, 0, Opts.Verify, false, false || Opts.Careful, true, normalizeSimpleFlag, denormalizeSimpleFlag, mergeForwardValue, extractForwardValue, -1)
// out: PACK_OPTION_WITH_MARSHALLING(1, 21, sum, Joined, INVALID, INVALID, nullptr, 0, DefaultVis, 0,
// out:   nullptr,
// out:   (std::array<std::pair<std::array<unsigned, 2>, const char *>, 1>{{{std::array<unsigned, 2>{{0, 0}}, nullptr}}}), nullptr, "crc,sha", 0,
// out:   true, 1, Opts.Sum, Sum::Crc, false, Sum::Crc, normalizeSimpleEnum, denormalizeSimpleEnum, mergeForwardValue, extractForwardValue, 0)
// out: struct SimpleEnumValue { const char *Name; unsigned Value; };
// out: struct SimpleEnumValueTable { const SimpleEnumValue *Table; unsigned Size; };
// out: static const SimpleEnumValue sumValueTable[] = {
// out:   {"crc", static_cast<unsigned>(Sum::Crc)},
// out:   {"sha", static_cast<unsigned>(Sum::Sha)},
// out: };
// out: static const SimpleEnumValueTable SimpleEnumValueTables[] = {
// out:   {sumValueTable, std::size(sumValueTable)},
// out: };
// out: static const unsigned SimpleEnumValueTablesSize = std::size(SimpleEnumValueTables);
