// A decision tree as bytes, in which each test says where to go if it fails.
//
//     OPC_ExtractField, lsb, width     Reads the field that the filters after it compare.
//     OPC_FilterValue, value, jump
//     OPC_CheckField, lsb, width, value, jump
//     OPC_CheckPredicate, predicate, jump
//     OPC_SoftFail, zeros, ones
//     OPC_Decode, opcode, decoder
//     OPC_TryDecode, opcode, decoder, jump
//     OPC_Fail                         The last.
//
// A jump is the number of bytes to skip, in a fixed size. It leads to the next filter of its
// switch, or else to the nearest decision that is left to try. So tests wait in a list for that
// place.
#include "emit/disassembler/print_table_21.h"

#include <vector>

#include "base/code_writer.h"
#include "emit/disassembler/plan.h"
#include "emit/disassembler/table_rows.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

class JumpingLayout {
 public:
  /// Throws a `Failure`.
  JumpingLayout(const DisassemblerPlan& plan, const DecoderTable& table)
      : plan_(plan), name_(table.name), jump_size_(plan.options.long_jumps ? 3 : 2) {
    Jumps to_end;
    add_decisions(table.root, 0, kLastTestsDoNotJump.has(plan.release) ? nullptr : &to_end);
    land(to_end);
    add({TableRow::Kind::kEnd, 0}, "MCD::OPC_Fail");
  }

  std::span<const TableRow> rows() const { return rows_; }
  std::size_t size() const { return size_; }

 private:
  struct Jump {
    std::size_t row;
    /// The offset of the next row.
    std::size_t from;
  };
  /// Those that wait for one place. As a null pointer, it says that nothing is left to try.
  using Jumps = std::vector<Jump>;

  void add(TableRow row, std::string_view operation) {
    row.operation = operation;
    size_ += row.size();
    rows_.push_back(std::move(row));
  }

  void add_test(TableRow row, const TestOperation& test, Jumps* failing) {
    if (failing == nullptr) return add(std::move(row), test.last);
    row.bytes.append(jump_size_, '\0');
    add(std::move(row), test.jumping);
    failing->push_back({rows_.size() - 1, size_});
  }

  /// Makes them lead to the row that is added next.
  void land(const Jumps& jumps) {
    for (const auto [row, from] : jumps) {
      const std::size_t distance = size_ - from;
      if (distance >> (8 * jump_size_) != 0) refuse_jump(distance);
      std::string& bytes = rows_[row].bytes;
      for (unsigned i = 0; i < jump_size_; ++i) {
        bytes[bytes.size() - jump_size_ + i] = static_cast<char>(distance >> (8 * i));
      }
    }
  }

  [[noreturn]] void refuse_jump(std::size_t distance) const {
    fail(plan_.target.record.error("table-too-large",
                                   "{} needs a jump of {} bytes, which does not fit {} bits; {}",
                                   name_, distance, 8 * jump_size_,
                                   plan_.options.long_jumps ? "split it with 'DecoderNamespace'"
                                                            : "give -large-decoder-table"));
  }

  void add_decisions(const Decisions& decisions, unsigned depth, Jumps* failing) {
    for (const Decision& decision : decisions) {
      Jumps to_next;
      Jumps* const otherwise = &decision == &decisions.back() ? failing : &to_next;
      if (decision.entry != nullptr) {
        for_each_row_of_leaf(plan_, decision, depth,
                             [&](TableRow row) { add_to_leaf(std::move(row), otherwise); });
      } else {
        add_switch(decision, depth, otherwise);
      }
      land(to_next);
    }
  }

  void add_switch(const Decision& decision, unsigned depth, Jumps* failing) {
    add(switch_row(decision.field, depth), "MCD::OPC_ExtractField");
    for (const Branch& branch : decision.branches) {
      Jumps to_next;
      add_test(case_row(branch.value, depth), kFilterValue,
               &branch == &decision.branches.back() ? failing : &to_next);
      add_decisions(branch.next, depth + 1, failing);
      land(to_next);
    }
  }

  void add_to_leaf(TableRow row, Jumps* failing) {
    using enum TableRow::Kind;
    if (row.kind == kPredicate) return add_test(std::move(row), kCheckPredicate, failing);
    if (row.kind == kCheck) return add_test(std::move(row), kCheckField, failing);
    if (row.kind == kSoftFail) return add(std::move(row), "MCD::OPC_SoftFail");
    if (plan_.families.front().decoders[row.value].may_refuse()) {
      return add_test(std::move(row), kTryDecode, failing);
    }
    add(std::move(row), "MCD::OPC_Decode");
  }

  const DisassemblerPlan& plan_;
  std::string_view name_;
  unsigned jump_size_;
  std::vector<TableRow> rows_;
  std::size_t size_ = 0;
};

}  // namespace

void print_table_21(const DisassemblerPlan& plan, const DecoderTable& table, CodeWriter& out) {
  const JumpingLayout layout(plan, table);
  out.open("static const uint8_t {}[] =", table.name);
  print_rows(layout.rows(), layout.size(), out);
  out.line("0");
  out.close("};\n");
}

}  // namespace tablewright
