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
#include <array>

#include "base/code_writer.h"
#include "emit/disassembler/plan.h"
#include "emit/disassembler/print.h"
#include "emit/disassembler/table_rows.h"

namespace tablewright {
namespace {

/// By `TableRow::Kind`.
constexpr auto kOperations =
    std::to_array<std::string_view>({"", "OPC_Scope", "OPC_SwitchField", "", "OPC_CheckField",
                                     "OPC_CheckPredicate", "OPC_SoftFail", "OPC_Decode"});

class TableLayout {
 public:
  using Kind = TableRow::Kind;

  explicit TableLayout(const DisassemblerPlan& plan) : plan_(plan) {}

  std::span<const TableRow> rows() const { return rows_; }
  std::size_t size() const { return size_; }

  void add_width(unsigned width) {
    add(TableRow{.kind = Kind::kWidth, .value = width}.with({width}));
  }

  void add_decisions(const Decisions& decisions, unsigned depth) {
    for (const Decision& decision : decisions) {
      if (&decision == &decisions.back()) return add_decision(decision, depth);
      add({Kind::kScope, depth});
      measure([&] { add_decision(decision, depth + 1); });
    }
  }

 private:
  void add(TableRow row) {
    row.operation = kOperations[static_cast<std::size_t>(row.kind)];
    size_ += row.size();
    rows_.push_back(std::move(row));
  }

  /// Ends the last row with the size of what `add_body` puts after it.
  template <typename AddBody>
  void measure(AddBody add_body) {
    const std::size_t head = rows_.size() - 1;
    const std::size_t start = size_;
    add_body();
    std::string& bytes = rows_[head].bytes;
    const std::size_t before = bytes.size();
    append_uleb128(bytes, size_ - start);
    size_ += bytes.size() - before;
  }

  void add_decision(const Decision& decision, unsigned depth) {
    if (decision.entry != nullptr) {
      return for_each_row_of_leaf(plan_, decision, depth,
                                  [&](TableRow row) { add(std::move(row)); });
    }
    const BitRange field = decision.field;
    if (decision.branches.size() == 1) {
      add(check_row(field, decision.branches.front().value, depth));
      return add_decisions(decision.branches.front().next, depth);
    }
    add(switch_row(field, depth));
    for (const Branch& branch : decision.branches) {
      TableRow head = case_row(branch.value, depth);
      if (&branch == &decision.branches.back()) {
        add(std::move(head).with({0}));
        return add_decisions(branch.next, depth + 1);
      }
      add(std::move(head));
      measure([&] { add_decisions(branch.next, depth + 1); });
    }
  }

  const DisassemblerPlan& plan_;
  std::vector<TableRow> rows_;
  std::size_t size_ = 0;
};

}  // namespace

void print_table(const DisassemblerPlan& plan, const DecoderFamily& family,
                 const DecoderTable& table, CodeWriter& out) {
  TableLayout layout(plan);
  if (family.width) layout.add_width(*family.width);
  layout.add_decisions(table.root, 0);

  out.open("static const uint8_t {}[{}] =", table.name, layout.size());
  print_rows(layout.rows(), layout.size(), out);
  out.close("};\n");
}

}  // namespace tablewright
