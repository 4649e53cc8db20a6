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

/// Where every target gets all of these functions, even if no instruction asks for them.
constexpr Releases kAlwaysHasLookups = until(kLlvm20);

/// The narrowest type for -1 and for numbers up to `largest`.
inline std::string_view signed_type_for(std::size_t largest) {
  return largest <= INT8_MAX ? "int8_t" : "int16_t";
}

/// Of the instructions with `UseNamedOperandTable`.
struct NamedOperands {
  std::vector<std::string_view> names;
  /// A row has the first slot of the operand of each name, or -1. The first row has only -1.
  std::vector<std::vector<int>> rows;
  /// By opcode.
  std::vector<unsigned> row_of;
  /// Those that ask for the table, by opcode.
  std::vector<const Instruction*> users;
  unsigned last_slot = 0;
};

/// Each plan is nothing if the target does not get the functions.
std::optional<NamedOperands> plan_named_operands(const Descriptors& descriptors,
                                                 const Subject& subject);
void print_named_operands(const NamedOperands& plan, const Subject& subject, CodeWriter& out);
void print_named_operands_21(const NamedOperands& plan, const Subject& subject, CodeWriter& out);

struct TypeTables {
  /// The index is the number of a type.
  std::vector<const Record*> types;
  /// Those of all instructions, end to end. Null for a type that has no enumerator.
  std::vector<const Record*> operands;
  /// By opcode, and then the end.
  std::vector<std::size_t> offsets;
  std::map<std::int64_t, std::vector<const Record*>> memory_types_by_size;
};

/// Only X86 has a use for them.
std::optional<TypeTables> plan_type_tables(const OperandTypes& types, const Subject& subject,
                                           bool by_slot);
void print_type_tables(const TypeTables& plan, const Subject& subject, CodeWriter& out);

/// Of the instructions with `UseLogicalOperandMappings`.
struct LogicalTable {
  /// A C++ value for each operand. All rows are made equally long.
  std::vector<std::vector<std::string>> rows;
  /// For each row.
  std::vector<std::vector<const Instruction*>> users;
};

/// The number of slots in each operand.
std::optional<LogicalTable> plan_operand_sizes(const Descriptors& descriptors,
                                               const Subject& subject);
void print_operand_sizes(const LogicalTable& plan, const Subject& subject, CodeWriter& out);

/// The type of each operand. Later releases have no such function.
std::optional<LogicalTable> plan_logical_types_20(const OperandTypes& types,
                                                  const Descriptors& descriptors,
                                                  const Subject& subject);
void print_logical_types_20(const LogicalTable& plan, const Subject& subject, CodeWriter& out);

}  // namespace tablewright::instr_info
