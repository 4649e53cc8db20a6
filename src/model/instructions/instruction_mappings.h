// An `InstrMapping` lays instructions out in a grid. Those whose `RowFields` are equal share a row,
// and the values of its `ColFields` put each in a column:
//
//                   Sense = "none"   "true"    "false"
//     Base = "add"          ADD       ADD_t     ADD_f
//     Base = "sub"          SUB       SUB_t     -
//
// It maps each instruction of the `KeyCol` to those of its row in the `ValueCols`.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;
struct Instruction;
struct Record;

struct InstructionMapping {
  struct Row {
    const Instruction* key;
    /// For each column an instruction, or null. Not all are null.
    std::vector<const Record*> related;
  };

  std::string_view name;
  std::vector<std::string_view> column_fields;
  /// For each of the `ValueCols`, a value of each of `column_fields`.
  std::vector<std::vector<std::string_view>> columns;
  /// By ascending opcode of the key.
  std::vector<Row> rows = {};
};

/// A part of `Target`: every `InstrMapping`, worked out.
class InstructionMappings {
 public:
  explicit InstructionMappings(const Target& target);

  /// In natural order of name.
  std::span<const InstructionMapping> all() const { return mappings_; }

 private:
  std::vector<InstructionMapping> mappings_;
};

}  // namespace tablewright
