#include "emit/instr_info/operand_lookups.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"

namespace tablewright::instr_info {
namespace {

constexpr std::string_view kSlotByName =
    "LLVM_READONLY int16_t getNamedOperandIdx(uint16_t Opcode, OpName Name)";
constexpr std::string_view kNameBySlot =
    "LLVM_READONLY OpName getOperandIdxName(uint16_t Opcode, int16_t Idx)";

std::string_view signed_type_for(std::size_t largest) {
  return largest <= INT8_MAX ? "int8_t" : "int16_t";
}

std::vector<int> slots_by_name(const OperandList& list, Distinct<std::string_view>& names) {
  std::vector<int> row;
  for (const Operand& operand : list.operands) {
    const unsigned name = names.add(operand.name);
    if (name >= row.size()) row.resize(name + 1, -1);
    row[name] = static_cast<int>(operand.first_slot);
  }
  return row;
}

void print_name_enum(const NamedOperands& plan, CodeWriter& out) {
  out.open("enum class OpName : {}", unsigned_type_for(plan.names.size()));
  for (unsigned i = 0; const std::string_view name : plan.names) out.line("{} = {},", name, i++);
  out.line("NUM_OPERAND_NAMES = {},", plan.names.size());
  out.close("};\n");
  out.comment("These give -1 and NUM_OPERAND_NAMES where the instruction has no such operand.");
  out.line("{};", kSlotByName);
  out.line("{};", kNameBySlot);
}

void print_row_by_opcode(const NamedOperands& plan, CodeWriter& out) {
  const std::string_view type = unsigned_type_for(plan.rows.size() - 1);
  out.open("LLVM_READONLY static {} getInstructionIndexForOpLookup(uint16_t Opcode)", type);
  write_array(out, fmt::format("static constexpr {} InstructionIndex[]", type), plan.row_of);
  out.line("return InstructionIndex[Opcode];");
  out.close("}\n");
}

void print_lookup(std::string_view column, CodeWriter& out) {
  out.line("unsigned InstrIdx = getInstructionIndexForOpLookup(Opcode);");
  out.line("return OperandMap[InstrIdx][(unsigned){}];", column);
}

void print_slot_by_name(const NamedOperands& plan, CodeWriter& out) {
  out.open(kSlotByName);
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

void print_name_by_slot(const NamedOperands& plan, CodeWriter& out) {
  const unsigned width = plan.last_slot + 1;
  out.open(kNameBySlot);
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

void print_type_enum(const TypeTables& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_OPERAND_TYPES_ENUM");
  const Namespace scope(out, subject.opcode_scope() + "::OpTypes");
  out.open("enum OperandType");
  for (std::size_t i = 0; i < plan.types.size(); ++i) {
    if (!plan.types[i]->anonymous) out.line("{} = {},", plan.types[i]->name(), i);
  }
  out.line("OPERAND_TYPE_LIST_END");
  out.close("};");
}

void print_type_by_operand(const TypeTables& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_OPERAND_TYPE");
  const Namespace scope(out, subject.opcode_scope());
  out.open("LLVM_READONLY static int getOperandType(uint16_t Opcode, uint16_t OpIdx)");
  write_array(out,
              fmt::format("static constexpr {} Offsets[]", unsigned_type_for(plan.operands.size())),
              std::span(plan.offsets).first(subject.instructions.size()));
  out.line();
  out.line("using namespace OpTypes;");
  out.open("static constexpr {} OpcodeOperandTypes[] =", signed_type_for(plan.types.size()));
  std::string line;
  for (const Instruction& instruction : subject.instructions) {
    line.clear();
    for (std::size_t i = plan.offsets[instruction.opcode]; i < plan.offsets[instruction.opcode + 1];
         ++i) {
      line.append(plan.operands[i] != nullptr ? plan.operands[i]->name() : "-1") += ", ";
    }
    out.line(line.append("// ").append(comment_text(instruction.name)));
  }
  out.close("};");
  out.line("return OpcodeOperandTypes[Offsets[Opcode] + OpIdx];");
  out.close();
}

void print_memory_sizes(const TypeTables& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_MEM_OPERAND_SIZE");
  const Namespace scope(out, subject.opcode_scope());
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

}  // namespace

std::optional<NamedOperands> plan_named_operands(const Descriptors& descriptors) {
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
    if (!list.operands.empty()) {
      plan.last_slot = std::max(plan.last_slot, list.operands.back().first_slot);
    }
  }
  if (known.empty()) return std::nullopt;
  plan.names = names.values();
  plan.rows = rows.values();
  for (std::vector<int>& row : plan.rows) row.resize(plan.names.size(), -1);
  return plan;
}

void print_named_operands(const NamedOperands& plan, const Subject& subject, CodeWriter& out) {
  {
    const Section section(out, "GET_INSTRINFO_OPERAND_ENUM");
    const Namespace scope(out, subject.opcode_scope());
    print_name_enum(plan, out);
  }
  const Section section(out, "GET_INSTRINFO_NAMED_OPS");
  const Namespace scope(out, subject.opcode_scope());
  print_row_by_opcode(plan, out);
  print_slot_by_name(plan, out);
  print_name_by_slot(plan, out);
}

std::optional<TypeTables> plan_type_tables(const OperandTypes& types, const Subject& subject,
                                           bool by_slot) {
  if (subject.name_space != "X86") return std::nullopt;
  TypeTables plan{types.all(), {}, {0}, types.memory_types_by_size()};
  const auto add = [&](const Record* type) {
    const bool is_named = type != nullptr && !type->anonymous && types.is_among_all(*type);
    plan.operands.push_back(is_named ? type : nullptr);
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

std::optional<OperandSizes> plan_operand_sizes(const Descriptors& descriptors) {
  OperandSizes plan;
  Distinct<std::vector<unsigned>> rows;
  std::size_t width = 0;
  for (const Descriptor& descriptor : descriptors.all) {
    if (!descriptor.details.wants_logical_operands) continue;
    std::vector<unsigned> sizes;
    for (const Operand& operand : descriptor.instruction->operands->operands) {
      sizes.push_back(operand.slot_count);
    }
    width = std::max(width, sizes.size());
    const unsigned row = rows.add(sizes);
    plan.users.resize(rows.values().size());
    plan.users[row].push_back(descriptor.instruction);
  }
  if (plan.users.empty()) return std::nullopt;
  plan.rows = rows.values();
  for (std::vector<unsigned>& row : plan.rows) row.resize(width);
  return plan;
}

void print_operand_sizes(const OperandSizes& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_LOGICAL_OPERAND_SIZE_MAP");
  const Namespace scope(out, subject.opcode_scope());
  constexpr std::string_view kParameters = "uint16_t Opcode, uint16_t LogicalOpIdx";
  out.open("LLVM_READONLY static unsigned getLogicalOperandSize({})", kParameters);
  out.open("static const unsigned SizeMap[][{}] =", plan.rows.front().size());
  for (const std::vector<unsigned>& row : plan.rows) write_row(out, row);
  out.close("};");
  out.open("switch (Opcode)");
  out.line("default: return LogicalOpIdx;");
  for (std::size_t row = 0; row < plan.rows.size(); ++row) {
    for (const Instruction* user : plan.users[row]) {
      out.line("case {}::{}:", subject.name_space, user->name);
    }
    out.line("  return SizeMap[{}][LogicalOpIdx];", row);
  }
  out.close();
  out.close("}\n");

  out.comment("The first slot of an operand.");
  out.open("LLVM_READONLY static inline unsigned getLogicalOperandIdx({})", kParameters);
  out.line("auto S = 0U;");
  out.line("for (auto i = 0U; i < LogicalOpIdx; ++i) S += getLogicalOperandSize(Opcode, i);");
  out.line("return S;");
  out.close();
}

}  // namespace tablewright::instr_info
