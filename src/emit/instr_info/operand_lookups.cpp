#include "emit/instr_info/operand_lookups.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"

namespace tablewright::instr_info {
namespace {

constexpr TextByRelease kTypeTableQualifier{{kLlvm20, "const"}, {kNewestLlvm, "constexpr"}};

// {0} is the type of an opcode.
constexpr std::string_view kSlotByName =
    "LLVM_READONLY int16_t getNamedOperandIdx({0} Opcode, OpName Name)";
constexpr std::string_view kNameBySlot =
    "LLVM_READONLY OpName getOperandIdxName({0} Opcode, int16_t Idx)";

std::vector<int> slots_by_name(const OperandList& list, Distinct<std::string_view>& names) {
  std::vector<int> row;
  for (const Operand& operand : list.operands) {
    const unsigned name = names.add(operand.name);
    if (name >= row.size()) row.resize(name + 1, -1);
    row[name] = static_cast<int>(operand.first_slot);
  }
  return row;
}

void print_name_enum(const NamedOperands& plan, std::string_view opcode_type, CodeWriter& out) {
  out.open("enum class OpName : {}", unsigned_type_for(plan.names.size()));
  for (unsigned i = 0; const std::string_view name : plan.names) out.line("{} = {},", name, i++);
  out.line("NUM_OPERAND_NAMES = {},", plan.names.size());
  out.close("};\n");
  out.comment("These give -1 and NUM_OPERAND_NAMES where the instruction has no such operand.");
  out.line("{};", fmt::format(kSlotByName, opcode_type));
  out.line("{};", fmt::format(kNameBySlot, opcode_type));
}

void print_row_by_opcode(const NamedOperands& plan, std::string_view opcode_type, CodeWriter& out) {
  const std::string_view type = unsigned_type_for(plan.rows.size() - 1);
  out.open("LLVM_READONLY static {} getInstructionIndexForOpLookup({} Opcode)", type, opcode_type);
  write_array(out, fmt::format("static constexpr {} InstructionIndex[]", type), plan.row_of);
  out.line("return InstructionIndex[Opcode];");
  out.close("}\n");
}

void print_lookup(std::string_view column, CodeWriter& out) {
  out.line("unsigned InstrIdx = getInstructionIndexForOpLookup(Opcode);");
  out.line("return OperandMap[InstrIdx][(unsigned){}];", column);
}

void print_slot_by_name(const NamedOperands& plan, std::string_view opcode_type, CodeWriter& out) {
  out.open(kSlotByName, opcode_type);
  out.line("assert(Name != OpName::NUM_OPERAND_NAMES);");
  if (plan.names.empty()) {
    out.line("return -1;");
  } else {
    out.open("static constexpr {} OperandMap[][{}] =", signed_type_for(plan.last_slot),
             plan.names.size());
    for (const std::vector<int>& row : plan.rows) write_row(out, row);
    out.close("};");
    print_lookup("Name", out);
  }
  out.close("}\n");
}

void print_name_by_slot(const NamedOperands& plan, std::string_view opcode_type, CodeWriter& out) {
  const unsigned width = plan.last_slot + 1;
  out.open(kNameBySlot, opcode_type);
  out.line("assert(Idx >= 0 && Idx < {});", width);
  out.open("static constexpr OpName OperandMap[][{}] =", width);
  for (const std::vector<int>& row : plan.rows) {
    std::vector<std::string_view> names(width, "NUM_OPERAND_NAMES");
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (row[i] >= 0) names[row[i]] = plan.names[i];
    }
    write_row(out, names, [](auto name) { return std::string("OpName::").append(name); });
  }
  out.close("};");
  print_lookup("Idx", out);
  out.close();
}

void print_named_tables(const NamedOperands& plan, const Subject& subject, CodeWriter& out) {
  {
    const Section section(out, "GET_INSTRINFO_OPERAND_ENUM");
    const Scope scope(out, subject, subject.opcode_scope());
    print_name_enum(plan, subject.opcode_type(), out);
  }
  const Section section(out, "GET_INSTRINFO_NAMED_OPS");
  const Scope scope(out, subject, subject.opcode_scope());
  print_row_by_opcode(plan, subject.opcode_type(), out);
  print_slot_by_name(plan, subject.opcode_type(), out);
  print_name_by_slot(plan, subject.opcode_type(), out);
}

constexpr ByRelease<void (*)(const NamedOperands&, const Subject&, CodeWriter&)> kPrintNamed{
    {kLlvm21, print_named_operands_21}, {kNewestLlvm, print_named_tables}};

bool has_enumerator(const OperandTypes& types, const Record* type) {
  return type != nullptr && !type->anonymous && types.is_among_all(*type);
}

void print_type_enum(const TypeTables& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_OPERAND_TYPES_ENUM");
  const Scope scope(out, subject, subject.opcode_scope() + "::OpTypes");
  out.open("enum OperandType");
  for (std::size_t i = 0; i < plan.types.size(); ++i) {
    if (!plan.types[i]->anonymous) out.line("{} = {},", plan.types[i]->name(), i);
  }
  out.line("OPERAND_TYPE_LIST_END");
  out.close("};");
}

void print_type_by_operand(const TypeTables& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_OPERAND_TYPE");
  const Scope scope(out, subject, subject.opcode_scope());
  out.open("LLVM_READONLY static int getOperandType({} Opcode, uint16_t OpIdx)",
           subject.opcode_type());
  const std::string_view qualifier = kTypeTableQualifier[subject.release];
  write_array(
      out,
      fmt::format("static {} {} Offsets[]", qualifier, unsigned_type_for(plan.operands.size())),
      std::span(plan.offsets).first(subject.instructions.size()));
  out.line();
  out.line("using namespace OpTypes;");
  out.open("static {} {} OpcodeOperandTypes[] =", qualifier, signed_type_for(plan.types.size()));
  std::string line;
  for (const Instruction& instruction : subject.instructions) {
    line.clear();
    for (std::size_t i = plan.offsets[instruction.opcode]; i < plan.offsets[instruction.opcode + 1];
         ++i) {
      line.append(plan.operands[i] != nullptr ? plan.operands[i]->name() : "-1") += ", ";
    }
    append_comment_text(line += "// ", instruction.name);
    out.line(line);
  }
  out.close("};");
  out.line("return OpcodeOperandTypes[Offsets[Opcode] + OpIdx];");
  out.close();
}

void print_memory_sizes(const TypeTables& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_MEM_OPERAND_SIZE");
  const Scope scope(out, subject, subject.opcode_scope());
  out.open("LLVM_READONLY static int getMemOperandSize(int OpType)");
  out.open("switch (OpType)");
  out.line("default: return 0;");
  for (const auto& [size, types] : plan.memory_types_by_size) {
    for (const Record* type : types) out.line("case OpTypes::{}:", type->name());
    out.line("  return {};", size);
  }
  out.close();
  out.close();
}

/// `describe` gives an operand's value, and `filler` pads the rows.
template <typename Describe>
LogicalTable plan_logical_table(const Descriptors& descriptors, const char* filler,
                                Describe describe) {
  LogicalTable plan;
  Distinct<std::vector<std::string>> rows;
  std::size_t width = 0;
  for (const Descriptor& descriptor : descriptors.all) {
    if (!descriptor.details.wants_logical_operands) continue;
    std::vector<std::string> values;
    for (const Operand& operand : descriptor.instruction->operands->operands) {
      values.push_back(describe(operand));
    }
    width = std::max(width, values.size());
    const unsigned row = rows.add(values);
    plan.users.resize(rows.values().size());
    plan.users[row].push_back(descriptor.instruction);
  }
  plan.rows = rows.values();
  for (std::vector<std::string>& row : plan.rows) row.resize(width, filler);
  return plan;
}

/// The reference takes the target's name for it, which compiles only if it names no opcode.
std::string logical_scope(const LogicalTable& plan, const Subject& subject) {
  return plan.users.empty() ? fmt::format("llvm::{}", subject.target) : subject.opcode_scope();
}

void print_logical_choice(const LogicalTable& plan, const Subject& subject, std::string_view table,
                          std::string_view otherwise, CodeWriter& out) {
  if (plan.rows.empty()) return out.line("return {};", otherwise);
  out.open("switch (Opcode)");
  out.line("default: return {};", otherwise);
  for (std::size_t row = 0; row < plan.rows.size(); ++row) {
    for (const Instruction* user : plan.users[row]) {
      out.line("case {}::{}:", subject.name_space, user->name);
    }
    out.line("  return {}[{}][LogicalOpIdx];", table, row);
  }
  out.close();
}

}  // namespace

std::optional<NamedOperands> plan_named_operands(const Descriptors& descriptors,
                                                 const Subject& subject) {
  NamedOperands plan;
  Distinct<std::string_view> names;
  Distinct<std::vector<int>> rows;
  rows.add({});
  absl::flat_hash_map<const OperandList*, unsigned> known;
  for (const Descriptor& descriptor : descriptors.all) {
    unsigned& row = plan.row_of.emplace_back();
    if (!descriptor.details.wants_named_operands) continue;
    const OperandList& list = *descriptor.instruction->operands;
    const auto [found, is_new] = known.try_emplace(&list);
    if (is_new) found->second = rows.add(slots_by_name(list, names));
    row = found->second;
    plan.users.push_back(descriptor.instruction);
    if (!list.operands.empty()) {
      plan.last_slot = std::max(plan.last_slot, list.operands.back().first_slot);
    }
  }
  if (plan.users.empty() && !kAlwaysHasLookups.has(subject.release)) return std::nullopt;
  plan.names = names.values();
  plan.rows = rows.values();
  for (std::vector<int>& row : plan.rows) row.resize(plan.names.size(), -1);
  return plan;
}

void print_named_operands(const NamedOperands& plan, const Subject& subject, CodeWriter& out) {
  kPrintNamed[subject.release](plan, subject, out);
}

std::optional<TypeTables> plan_type_tables(const OperandTypes& types, const Subject& subject,
                                           bool by_slot) {
  if (subject.name_space != "X86" && !kAlwaysHasLookups.has(subject.release)) return std::nullopt;
  TypeTables plan{types.all(), {}, {0}, types.memory_types_by_size()};
  const auto add = [&](const Record* type) {
    plan.operands.push_back(has_enumerator(types, type) ? type : nullptr);
  };
  for (const Instruction& instruction : subject.instructions) {
    if (by_slot) {
      for (const OperandSlot& slot : instruction.operands->slots) add(slot.type);
    } else {
      for (const Operand& operand : instruction.operands->operands) add(operand.type);
    }
    plan.offsets.push_back(plan.operands.size());
  }
  return plan;
}

void print_type_tables(const TypeTables& plan, const Subject& subject, CodeWriter& out) {
  print_type_enum(plan, subject, out);
  print_type_by_operand(plan, subject, out);
  print_memory_sizes(plan, subject, out);
}

std::optional<LogicalTable> plan_operand_sizes(const Descriptors& descriptors,
                                               const Subject& subject) {
  LogicalTable plan = plan_logical_table(
      descriptors, "0", [](const Operand& operand) { return std::to_string(operand.slot_count); });
  if (plan.users.empty() && !kAlwaysHasLookups.has(subject.release)) return std::nullopt;
  return plan;
}

void print_operand_sizes(const LogicalTable& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_LOGICAL_OPERAND_SIZE_MAP");
  const Scope scope(out, subject, logical_scope(plan, subject));
  const std::string parameters =
      fmt::format("{} Opcode, uint16_t LogicalOpIdx", subject.opcode_type());
  out.open("LLVM_READONLY static unsigned getLogicalOperandSize({})", parameters);
  if (!plan.rows.empty()) {
    out.open("static const unsigned SizeMap[][{}] =", plan.rows.front().size());
    for (const std::vector<std::string>& row : plan.rows) write_row(out, row);
    out.close("};");
  }
  print_logical_choice(plan, subject, "SizeMap", "LogicalOpIdx", out);
  out.close("}\n");

  out.comment("The first slot of an operand.");
  out.open("LLVM_READONLY static inline unsigned getLogicalOperandIdx({})", parameters);
  out.line("auto S = 0U;");
  out.line("for (auto i = 0U; i < LogicalOpIdx; ++i) S += getLogicalOperandSize(Opcode, i);");
  out.line("return S;");
  out.close();
}

std::optional<LogicalTable> plan_logical_types_20(const OperandTypes& types,
                                                  const Descriptors& descriptors,
                                                  const Subject& subject) {
  if (!kAlwaysHasLookups.has(subject.release)) return std::nullopt;
  return plan_logical_table(descriptors, "-1", [&](const Operand& operand) {
    return has_enumerator(types, operand.type)
               ? fmt::format("{}::OpTypes::{}", subject.name_space, operand.type->name())
               : "-1";
  });
}

void print_logical_types_20(const LogicalTable& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_LOGICAL_OPERAND_TYPE_MAP");
  const Scope scope(out, subject, logical_scope(plan, subject));
  out.open(
      "LLVM_READONLY static int getLogicalOperandType(uint16_t Opcode, uint16_t LogicalOpIdx)");
  if (!plan.rows.empty()) {
    out.open("static const int TypeMap[][{}] =", plan.rows.front().size());
    for (const std::vector<std::string>& row : plan.rows) {
      out.line("{{ {} }}{}", fmt::join(row, ", "), &row != &plan.rows.back() ? "," : "");
    }
    out.close("};");
  }
  print_logical_choice(plan, subject, "TypeMap", "-1", out);
  out.close();
}

}  // namespace tablewright::instr_info
