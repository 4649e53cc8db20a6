// Functions that answer questions about an opcode's operands: which slot has this name, which type
// has this slot, and how many slots has this operand.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "emit/instr_info/descriptors.h"

namespace tablewright::instr_info {

/// Of the instructions with `UseNamedOperandTable`.
struct NamedOperands {
  std::vector<std::string_view> names;
  /// A row has the first slot of the operand of each name, or -1. The first row has only -1.
  std::vector<std::vector<int>> rows;
  /// By opcode.
  std::vector<unsigned> row_of;
  unsigned last_slot = 0;
};

/// Nothing if no instruction asks for it.
std::optional<NamedOperands> plan_named_operands(const Descriptors& descriptors);
void print_named_operands(const NamedOperands& plan, const Subject& subject, CodeWriter& out);

struct TypeTables {
  /// The index is the number of a type.
  std::vector<const Record*> types;
  /// Those of all instructions, end to end. Null for a type that has no enumerator.
  std::vector<const Record*> operands;
  /// By opcode, and then the end.
  std::vector<std::size_t> offsets;
  std::map<std::int64_t, std::vector<const Record*>> memory_types_by_size;
};

/// Nothing unless the target is X86: no other has a use for them.
std::optional<TypeTables> plan_type_tables(const OperandTypes& types, const Subject& subject,
                                           bool by_slot);
void print_type_tables(const TypeTables& plan, const Subject& subject, CodeWriter& out);

/// Of the instructions with `UseLogicalOperandMappings`.
struct OperandSizes {
  /// The number of slots in each operand. All rows are made equally long with zeros.
  std::vector<std::vector<unsigned>> rows;
  /// For each row.
  std::vector<std::vector<const Instruction*>> users;
};

/// Nothing if no instruction asks for it.
std::optional<OperandSizes> plan_operand_sizes(const Descriptors& descriptors);
void print_operand_sizes(const OperandSizes& plan, const Subject& subject, CodeWriter& out);

}  // namespace tablewright::instr_info
