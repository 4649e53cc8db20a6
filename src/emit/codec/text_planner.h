// From the forms of instructions to printers.
//
// A piece of text that depends on a few bits, such as a register, is printed for each of their
// values, into a table of cells. What is left of an instruction is steps such as "a cell, a cell by
// bits 4-0, a cell, a number". Which cells those are is kept apart, so `add w0, w1, w2` and
// `sub x0, x1, x2` have one printer.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "emit/codec/conditions.h"
#include "emit/codec/operand_planner.h"
#include "emit/codec/plan.h"
#include "emit/codec/trials.h"
#include "emit/tables/distinct.h"
#include "model/meanings/speller.h"

namespace tablewright::codec {

class TextPlanner {
 public:
  TextPlanner(Simplifier& simplifier, Conditions& conditions, OperandPlanner& operands);

  /// For the next row, which has no forms if it has no opcode. No operand in them is raw.
  void add(const meanings::Forms& forms, const Trial& trial);
  TextPlan finish() &&;

 private:
  class Writer;

  struct Text {
    unsigned printer = 0;
    /// At first the index in `tables_` for each `kCell` step, and in the end its own cells.
    std::vector<unsigned> cells = {};
  };

  /// A text for each value of some bits. It has none for a value that is not valid.
  using Table = std::vector<std::optional<std::string>>;

  unsigned index_of(const Table& table);
  unsigned place_cells(const Table& table, bool is_long);
  std::vector<CellSource> share_columns(std::span<Text* const> users);

  Simplifier& simplifier_;
  Conditions& conditions_;
  OperandPlanner& operands_;
  /// By row.
  std::vector<Text> texts_;
  Distinct<std::vector<TextStep>> steps_;
  std::vector<Table> tables_;
  std::map<Table, unsigned> table_indices_;
  ListPool<std::string> short_cells_;
  ListPool<std::string> long_cells_;
  std::size_t longest_ = 0;
};

}  // namespace tablewright::codec
