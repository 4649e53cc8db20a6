// `getNamedOperandIdx` as a `switch` on the opcode, each of whose cases reads a row of one table.
#include <algorithm>
#include <map>
#include <numeric>

#include "emit/cpp/arrays.h"
#include "emit/instr_info/operand_lookups.h"

namespace tablewright::instr_info {
namespace {

/// Where `OpName` is a namespace, whose names are numbered by first use and not alphabetically.
constexpr Releases kNamesInNamespace = until(kLlvm20);

constexpr std::string_view kScopedSignature =
    "LLVM_READONLY int16_t getNamedOperandIdx(uint16_t Opcode, OpName Name)";

/// The users of each row. Rows are ordered as lists of the names that they have, with their slots.
std::vector<std::vector<const Instruction*>> users_in_row_order(const NamedOperands& plan) {
  std::vector<std::vector<const Instruction*>> by_row(plan.rows.size());
  for (const Instruction* user : plan.users) by_row[plan.row_of[user->opcode]].push_back(user);
  std::map<std::vector<std::pair<unsigned, int>>, unsigned> sorted;
  for (unsigned row = 0; row < plan.rows.size(); ++row) {
    std::vector<std::pair<unsigned, int>> slots;
    for (unsigned name = 0; name < plan.names.size(); ++name) {
      if (plan.rows[row][name] >= 0) slots.emplace_back(name, plan.rows[row][name]);
    }
    if (!by_row[row].empty()) sorted.emplace(std::move(slots), row);
  }
  std::vector<std::vector<const Instruction*>> ordered;
  for (const auto& [slots, row] : sorted) ordered.push_back(std::move(by_row[row]));
  return ordered;
}

/// `columns` has the name in each column, and `column` is the C++ for the wanted one.
void print_slot_switch(const NamedOperands& plan, const Subject& subject, std::string_view type,
                       std::span<const unsigned> columns, std::string_view column,
                       CodeWriter& out) {
  if (plan.names.empty()) return out.line("return -1;");
  const auto users = users_in_row_order(plan);
  out.open("static {} OperandMap[][{}] =", type, plan.names.size());
  for (const auto& alike : users) {
    const std::vector<int>& row = plan.rows[plan.row_of[alike.front()->opcode]];
    write_row(out, columns, [&](unsigned name) { return row[name]; });
  }
  out.close("};");
  out.open("switch (Opcode)");
  for (std::size_t row = 0; row < users.size(); ++row) {
    for (const Instruction* user : users[row])
      out.line("case {}::{}:", subject.name_space, user->name);
    out.line("  return OperandMap[{}][{}];", row, column);
  }
  out.line("default: return -1;");
  out.close();
}

void print_name_namespace(const NamedOperands& plan, const Subject& subject,
                          std::span<const unsigned> alphabetical, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_OPERAND_ENUM");
  const Scope scope(out, subject, subject.opcode_scope() + "::OpName");
  out.open("enum");
  for (const unsigned name : alphabetical) out.line("{} = {},", plan.names[name], name);
  out.line("OPERAND_LAST");
  out.close("};");
}

void print_name_class(const NamedOperands& plan, const Subject& subject,
                      std::span<const unsigned> alphabetical, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_OPERAND_ENUM");
  const Scope scope(out, subject, subject.opcode_scope());
  out.open("enum class OpName");
  for (unsigned i = 0; const unsigned name : alphabetical)
    out.line("{} = {},", plan.names[name], i++);
  out.line("NUM_OPERAND_NAMES = {},", plan.names.size());
  out.close("};\n");
  out.line("{};", kScopedSignature);
}

}  // namespace

void print_named_operands_21(const NamedOperands& plan, const Subject& subject, CodeWriter& out) {
  std::vector<unsigned> by_use(plan.names.size());
  std::iota(by_use.begin(), by_use.end(), 0U);
  std::vector<unsigned> alphabetical = by_use;
  std::ranges::sort(alphabetical, {}, [&](unsigned name) { return plan.names[name]; });

  const bool is_namespace = kNamesInNamespace.has(subject.release);
  (is_namespace ? print_name_namespace : print_name_class)(plan, subject, alphabetical, out);
  const Section section(out, "GET_INSTRINFO_NAMED_OPS");
  const Scope scope(out, subject, subject.opcode_scope());
  if (is_namespace) {
    out.open("LLVM_READONLY int16_t getNamedOperandIdx(uint16_t Opcode, uint16_t NamedIdx)");
    print_slot_switch(plan, subject, "const int16_t", by_use, "NamedIdx", out);
  } else {
    out.open(kScopedSignature);
    out.line("assert(Name != OpName::NUM_OPERAND_NAMES);");
    print_slot_switch(plan, subject, fmt::format("constexpr {}", signed_type_for(plan.last_slot)),
                      alphabetical, "static_cast<unsigned>(Name)", out);
  }
  out.close();
}

}  // namespace tablewright::instr_info
