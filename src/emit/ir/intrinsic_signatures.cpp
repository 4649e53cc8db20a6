#include "emit/ir/intrinsic_signatures.h"

#include <absl/container/flat_hash_map.h>

#include <optional>

#include "emit/cpp/arrays.h"
#include "model/target.h"

namespace tablewright::ir {
namespace {

using Bytes = SignatureTables::Bytes;

struct WordFormat {
  unsigned top_bit;
  /// More than a word has room for can be packed if they end in zeros.
  std::size_t most_codes;
  std::string_view declaration;
  std::string_view storage_class;

  unsigned offset_mark() const { return 1U << top_bit; }
};

constexpr ByRelease<WordFormat> kWordFormat{
    {kLlvm19, {31, 8, "static const unsigned", "static const"}},
    {kLlvm22, {15, 8, "static constexpr uint16_t", "static constexpr"}},
    {kNewestLlvm,
     {15, 4, "using FixedEncodingTy = uint16_t;\nstatic constexpr FixedEncodingTy",
      "static constexpr"}}};

/// Up to LLVM 22, a code for an overloaded type has its position in five bits, so there can be 32.
Bytes bytes_of(const Intrinsic& intrinsic, const FieldWidth& width) {
  Bytes bytes;
  for (const std::int64_t code : codes_in(*intrinsic.signature)) {
    bytes.push_back(width.fit(code, *intrinsic.name.record, "code for a type"));
  }
  return bytes;
}

/// Four bits for each code, the first lowest, if they fit a word of the table.
std::optional<unsigned> packed(const Bytes& bytes, const WordFormat& format) {
  if (bytes.size() > format.most_codes) return std::nullopt;
  unsigned word = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (bytes[i] > 15) return std::nullopt;
    word |= unsigned{bytes[i]} << 4 * i;
  }
  return word < format.offset_mark() ? std::optional(word) : std::nullopt;
}

}  // namespace

SignatureTables plan_signatures(IntrinsicList intrinsics, const Target& target) {
  const FieldWidths& widths = target.widths();
  const WordFormat& format = kWordFormat[target.release()];
  const unsigned mark = format.offset_mark();
  // Until the table is laid out, the word of a long signature counts from the mark.
  std::vector<unsigned> words;
  std::vector<Bytes> long_ones;
  absl::flat_hash_map<const Record*, unsigned> known;
  for (const Intrinsic* intrinsic : intrinsics) {
    const auto [entry, is_new] = known.try_emplace(intrinsic->signature);
    if (is_new) {
      Bytes bytes = bytes_of(*intrinsic, widths.type_code);
      entry->second = packed(bytes, format).value_or(mark + long_ones.size());
      if (entry->second >= mark) long_ones.push_back(std::move(bytes));
    }
    words.push_back(entry->second);
  }

  SequenceTable<Bytes> table(std::move(long_ones));
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] < mark) continue;
    const unsigned offset = table.offset(words[i] - mark);
    widths.signature_offset.fit(offset, *intrinsics[i]->name.record, "offset of the types");
    words[i] = mark | offset;
  }
  return {std::move(words), std::move(table)};
}

void print_signatures(CodeWriter& out, const SignatureTables& tables, Release release) {
  const WordFormat& format = kWordFormat[release];
  const unsigned mark = format.offset_mark();
  const Section section(out, "GET_INTRINSIC_GENERATOR_GLOBAL", kIntrinsicUndef[release]);
  out.comment("By number, from 1: codes of 4 bits, or else an offset into the next table.");
  out.open("{} IIT_Table[] =", format.declaration);
  write_items(out, tables.words, [&](unsigned word) {
    return word < mark ? fmt::format("{:#x}", word)
                       : fmt::format("(1U<<{}) | {}", format.top_bit, word - mark);
  });
  out.line("0");
  out.close("};\n");
  out.open("{} unsigned char IIT_LongEncodingTable[] =", format.storage_class);
  if (tables.long_ones.size() > 0) tables.long_ones.print(out);
  out.line("255");
  out.close("};");
}

}  // namespace tablewright::ir
