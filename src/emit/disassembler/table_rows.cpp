#include "emit/disassembler/table_rows.h"

#include <absl/strings/str_cat.h>

#include <algorithm>

#include "base/code_writer.h"
#include "emit/cpp/literals.h"
#include "emit/disassembler/plan.h"
#include "model/instructions/instruction.h"

namespace tablewright {
namespace {

void append_mask(std::string& bytes, const WideWord& mask) {
  unsigned end = mask.width();
  while (end > 0 && !mask.test(end - 1)) --end;
  unsigned lsb = 0;
  for (; lsb + 7 < end; lsb += 7) bytes += static_cast<char>(mask.extract(lsb, 7) | 0x80);
  bytes += static_cast<char>(mask.extract(lsb, 7));
}

void append_field(std::string& line, BitRange field) {
  absl::StrAppend(&line, "Inst{", field.end() - 1);
  if (field.width > 1) absl::StrAppend(&line, "-", field.lsb);
  line += '}';
}

void append_meaning(std::string& line, const TableRow& row) {
  using Kind = TableRow::Kind;
  switch (row.kind) {
    case Kind::kWidth:
      return absl::StrAppend(&line, "for words of ", row.value, " bits");
    case Kind::kScope:
      return absl::StrAppend(&line, "first try");
    case Kind::kSwitch:
      line += "switch on ";
      return append_field(line, row.field);
    case Kind::kCase:
      return absl::StrAppend(&line, "case 0x", absl::Hex(row.value));
    case Kind::kCheck:
      append_field(line, row.field);
      return absl::StrAppend(&line, " must be 0x", absl::Hex(row.value));
    case Kind::kPredicate:
      return absl::StrAppend(&line, "predicate ", row.value, " must hold");
    case Kind::kSoftFail:
      return absl::StrAppend(&line, "bits ", row.entry->soft_fail.hex(), " fail softly");
    case Kind::kDecode:
      return absl::StrAppend(&line, comment_text(row.entry->name()), ", by decoder ", row.value);
    case Kind::kEnd:
      return absl::StrAppend(&line, "nothing matched");
  }
}

}  // namespace

void append_uleb128(std::string& bytes, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
  bytes += static_cast<char>(number);
}

TableRow TableRow::with(std::initializer_list<std::uint64_t> numbers) && {
  for (const std::uint64_t number : numbers) append_uleb128(bytes, number);
  return std::move(*this);
}

TableRow switch_row(BitRange field, unsigned depth) {
  return TableRow{TableRow::Kind::kSwitch, depth, field}.with({field.lsb, field.width});
}

TableRow case_row(std::uint64_t value, unsigned depth) {
  return TableRow{TableRow::Kind::kCase, depth, {}, value}.with({value});
}

TableRow check_row(BitRange field, std::uint64_t value, unsigned depth) {
  return TableRow{TableRow::Kind::kCheck, depth, field, value}.with(
      {field.lsb, field.width, value});
}

void for_each_row_of_leaf(const DisassemblerPlan& plan, const Decision& leaf, unsigned depth,
                          absl::FunctionRef<void(TableRow)> add) {
  using Kind = TableRow::Kind;
  const DecoderEntry& entry = *leaf.entry;
  const auto [predicate, decoder] = plan.numbers_of(entry);
  if (predicate) add(TableRow{Kind::kPredicate, depth, {}, *predicate}.with({*predicate}));
  for (const BitRange field : leaf.checks) {
    add(check_row(field, entry.bits.extract(field.lsb, field.width), depth));
  }
  if (entry.soft_fail.any()) {
    TableRow row{.kind = Kind::kSoftFail, .depth = depth, .entry = &entry};
    append_mask(row.bytes, entry.soft_fail & ~entry.encoding.fixed_bits);
    append_mask(row.bytes, entry.soft_fail & entry.encoding.fixed_bits);
    add(std::move(row));
  }
  add(TableRow{Kind::kDecode, depth, {}, decoder, &entry}.with(
      {entry.instruction->opcode, decoder}));
}

void print_rows(std::span<const TableRow> rows, std::size_t size, CodeWriter& out) {
  constexpr std::size_t kCommentColumn = 36;
  const std::size_t offset_digits = std::to_string(size).size();
  std::size_t offset = 0;
  std::string line;
  for (const TableRow& row : rows) {
    line = row.operation;
    if (!line.empty()) line += ", ";
    for (const unsigned char byte : row.bytes) {
      append_number(line, byte);
      line += ", ";
    }
    line.resize(std::max(line.size(), kCommentColumn), ' ');
    const absl::AlphaNum place(offset);
    line.append("// ").append(offset_digits - place.size(), ' ').append(place.data(), place.size());
    line.append(":").append(1 + 2 * row.depth, ' ');
    append_meaning(line, row);
    out.line(line);
    offset += row.size();
  }
}

}  // namespace tablewright
