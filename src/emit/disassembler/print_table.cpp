// A decision tree as bytes. Numbers are ULEB128, except that a field's width is one byte.
//
//     OPC_Scope, size                  If the next `size` bytes fail, go on after them.
//     OPC_SwitchField, lsb, width      Followed by cases: value, size, and `size` bytes of body.
//                                      The last case gives its size as 0.
//     OPC_CheckField, lsb, width, value
//     OPC_CheckPredicate, predicate
//     OPC_SoftFail, zeros, ones        Masks of the bits that should be 0 and 1.
//     OPC_Decode, opcode, decoder
//
// A size comes before what it measures, so the tree is first laid out as rows, and then printed.
#include <absl/strings/str_cat.h>

#include <algorithm>
#include <array>

#include "base/code_writer.h"
#include "emit/disassembler/plan.h"
#include "emit/disassembler/print.h"
#include "model/instructions/instruction.h"

namespace tablewright {
namespace {

/// A string, because a short one needs no allocation.
using Bytes = std::string;

void add_number(Bytes& bytes, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
  bytes += static_cast<char>(number);
}

void add_mask(Bytes& bytes, const WideWord& mask) {
  unsigned end = mask.width();
  while (end > 0 && !mask.test(end - 1)) --end;
  unsigned lsb = 0;
  for (; lsb + 7 < end; lsb += 7) bytes += static_cast<char>(mask.extract(lsb, 7) | 0x80);
  bytes += static_cast<char>(mask.extract(lsb, 7));
}

/// One line of a table.
struct Row {
  enum class Kind : std::uint8_t {
    kWidth,
    kScope,
    kSwitch,
    kCase,
    kCheck,
    kPredicate,
    kSoftFail,
    kDecode
  };

  Kind kind;
  unsigned depth;
  /// These are for the comment.
  BitRange field = {};
  std::uint64_t value = 0;
  const DecoderEntry* entry = nullptr;
  /// What follows the operation's code.
  Bytes bytes = {};

  /// Empty for a row that is not an operation.
  std::string_view operation() const {
    constexpr auto kNames =
        std::to_array<std::string_view>({"", "OPC_Scope", "OPC_SwitchField", "", "OPC_CheckField",
                                         "OPC_CheckPredicate", "OPC_SoftFail", "OPC_Decode"});
    return kNames[static_cast<std::size_t>(kind)];
  }
  std::size_t size() const { return (operation().empty() ? 0 : 1) + bytes.size(); }
};

using Kind = Row::Kind;

class TableLayout {
 public:
  explicit TableLayout(const DisassemblerPlan& plan) : plan_(plan) {}

  std::span<const Row> rows() const { return rows_; }
  std::size_t size() const { return size_; }

  void add_width(unsigned width) { add({.kind = Kind::kWidth, .value = width}, {width}); }

  void add_decisions(const Decisions& decisions, unsigned depth) {
    for (const Decision& decision : decisions) {
      if (&decision == &decisions.back()) return add_decision(decision, depth);
      add({Kind::kScope, depth}, {});
      measure([&] { add_decision(decision, depth + 1); });
    }
  }

 private:
  void add(Row row, std::initializer_list<std::uint64_t> numbers) {
    for (const std::uint64_t number : numbers) add_number(row.bytes, number);
    size_ += row.size();
    rows_.push_back(std::move(row));
  }

  /// Ends the last row with the size of what `add_body` puts after it.
  template <typename AddBody>
  void measure(AddBody add_body) {
    const std::size_t head = rows_.size() - 1;
    const std::size_t start = size_;
    add_body();
    Bytes& bytes = rows_[head].bytes;
    const std::size_t before = bytes.size();
    add_number(bytes, size_ - start);
    size_ += bytes.size() - before;
  }

  void add_check(BitRange field, std::uint64_t value, unsigned depth) {
    add({Kind::kCheck, depth, field, value}, {field.lsb, field.width, value});
  }

  void add_decision(const Decision& decision, unsigned depth) {
    if (decision.entry != nullptr) return add_leaf(decision, depth);
    const BitRange field = decision.field;
    if (decision.branches.size() == 1) {
      add_check(field, decision.branches.front().value, depth);
      return add_decisions(decision.branches.front().next, depth);
    }
    add({Kind::kSwitch, depth, field}, {field.lsb, field.width});
    for (const Branch& branch : decision.branches) {
      const Row head{Kind::kCase, depth, field, branch.value};
      if (&branch == &decision.branches.back()) {
        add(head, {branch.value, 0});
        return add_decisions(branch.next, depth + 1);
      }
      add(head, {branch.value});
      measure([&] { add_decisions(branch.next, depth + 1); });
    }
  }

  void add_leaf(const Decision& leaf, unsigned depth) {
    const DecoderEntry& entry = *leaf.entry;
    const auto [predicate, decoder] = plan_.numbers_of(entry);
    if (predicate)
      add({.kind = Kind::kPredicate, .depth = depth, .value = *predicate}, {*predicate});
    for (const BitRange field : leaf.checks) {
      add_check(field, entry.bits.extract(field.lsb, field.width), depth);
    }
    if (entry.soft_fail.any()) {
      Row row{.kind = Kind::kSoftFail, .depth = depth, .entry = &entry};
      add_mask(row.bytes, entry.soft_fail & ~entry.encoding.fixed_bits);
      add_mask(row.bytes, entry.soft_fail & entry.encoding.fixed_bits);
      add(std::move(row), {});
    }
    add({.kind = Kind::kDecode, .depth = depth, .value = decoder, .entry = &entry},
        {entry.instruction->opcode, decoder});
  }

  const DisassemblerPlan& plan_;
  std::vector<Row> rows_;
  std::size_t size_ = 0;
};

void append_field(std::string& line, BitRange field) {
  absl::StrAppend(&line, "Inst{", field.end() - 1);
  if (field.width > 1) absl::StrAppend(&line, "-", field.lsb);
  line += '}';
}

void append_meaning(std::string& line, const Row& row) {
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
  }
}

}  // namespace

void print_table(const DisassemblerPlan& plan, const DecoderFamily& family,
                 const DecoderTable& table, CodeWriter& out) {
  constexpr std::size_t kCommentColumn = 36;
  TableLayout layout(plan);
  if (family.width) layout.add_width(*family.width);
  layout.add_decisions(table.root, 0);

  out.open("static const uint8_t {}[{}] =", table.name, layout.size());
  const std::size_t offset_digits = std::to_string(layout.size()).size();
  std::size_t offset = 0;
  std::string line;
  for (const Row& row : layout.rows()) {
    line = row.operation();
    if (!line.empty()) line += ", ";
    for (const unsigned char byte : row.bytes) absl::StrAppend(&line, unsigned{byte}, ", ");
    line.resize(std::max(line.size(), kCommentColumn), ' ');
    const absl::AlphaNum place(offset);
    line.append("// ").append(offset_digits - place.size(), ' ').append(place.data(), place.size());
    line.append(":").append(1 + 2 * row.depth, ' ');
    append_meaning(line, row);
    out.line(line);
    offset += row.size();
  }
  out.close("};\n");
}

}  // namespace tablewright
