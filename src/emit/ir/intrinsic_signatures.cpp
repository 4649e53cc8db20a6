#include <absl/container/flat_hash_map.h>

#include <optional>

#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/ir/intrinsic_tables.h"
#include "model/ir/intrinsics.h"
#include "records/record.h"

namespace tablewright::ir {
namespace {

using Bytes = std::vector<std::uint8_t>;
constexpr unsigned kIsOffset = SignatureTables::kIsOffset;

/// A code for an overloaded type has its position in five bits, so there can be 32 of those.
Bytes bytes_of(const Intrinsic& intrinsic, const FieldWidth& width) {
  Bytes bytes;
  for (const std::int64_t code : codes_in(*intrinsic.signature)) {
    bytes.push_back(width.fit(code, *intrinsic.name.record, "code for a type"));
  }
  return bytes;
}

/// Four bits for each code, the first lowest, if they fit a word of the table.
std::optional<unsigned> packed(const Bytes& bytes) {
  if (bytes.size() > 8) return std::nullopt;
  unsigned word = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (bytes[i] > 15) return std::nullopt;
    word |= unsigned{bytes[i]} << 4 * i;
  }
  return word < kIsOffset ? std::optional(word) : std::nullopt;
}

}  // namespace

SignatureTables plan_signatures(IntrinsicList intrinsics, const FieldWidths& widths) {
  // Until the table is laid out, the word of a long signature counts from `kIsOffset`.
  std::vector<unsigned> words;
  std::vector<Bytes> long_ones;
  absl::flat_hash_map<const Record*, unsigned> known;
  for (const Intrinsic* intrinsic : intrinsics) {
    const auto [entry, is_new] = known.try_emplace(intrinsic->signature);
    if (is_new) {
      Bytes bytes = bytes_of(*intrinsic, widths.type_code);
      entry->second = packed(bytes).value_or(kIsOffset + long_ones.size());
      if (entry->second >= kIsOffset) long_ones.push_back(std::move(bytes));
    }
    words.push_back(entry->second);
  }

  SequenceTable<Bytes> table(std::move(long_ones));
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] < kIsOffset) continue;
    const unsigned offset = table.offset(words[i] - kIsOffset);
    widths.signature_offset.fit(offset, *intrinsics[i]->name.record, "offset of the types");
    words[i] = kIsOffset | offset;
  }
  return {std::move(words), std::move(table)};
}

void print_signatures(CodeWriter& out, const SignatureTables& tables) {
  const Section section(out, "GET_INTRINSIC_GENERATOR_GLOBAL", Section::Undef::kNever);
  out.comment("By number, from 1: codes of 4 bits, or else an offset into the next table.");
  out.open("static constexpr uint16_t IIT_Table[] =");
  write_items(out, tables.words, [](unsigned word) {
    return word < kIsOffset ? fmt::format("{:#x}", word)
                            : fmt::format("(1U<<15) | {}", word - kIsOffset);
  });
  out.line("0");
  out.close("};\n");
  out.open("static constexpr unsigned char IIT_LongEncodingTable[] =");
  if (tables.long_ones.size() > 0) tables.long_ones.print(out);
  out.line("255");
  out.close("};");
}

}  // namespace tablewright::ir
