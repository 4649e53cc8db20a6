#include "model/instructions/operands.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/names.h"
#include "records/record.h"

namespace tablewright {
namespace {

bool has_methods(OperandKind kind) {
  return kind == OperandKind::kOperand || kind == OperandKind::kRegisterOperand;
}

std::string hint_among(std::string_view name, std::span<const std::string_view> names,
                       std::string_view plural) {
  if (names.empty()) return fmt::format("; it has no {}", plural);
  std::string nearest = suggestion(name, names);
  return !nearest.empty() ? nearest
                          : fmt::format("; its {} are ${}", plural, fmt::join(names, ", $"));
}

unsigned resolve_member(const OperandList& list, const Operand& operand, std::string_view member,
                        const Record& instruction) {
  std::vector<std::string_view> members;
  for (unsigned i = 0; i < operand.slot_count; ++i) {
    const std::string_view known = list.slots_of(operand)[i].member;
    if (known.empty()) continue;
    if (known == member) return operand.first_slot + i;
    members.push_back(known);
  }
  fail(instruction.error("unknown-sub-operand", "operand '${}' of '{}' has no part named '{}'{}",
                         operand.name, instruction.name(), member,
                         hint_among(member, members, "named parts")));
}

}  // namespace

std::string Operand::operand_type() const {
  if (!has_methods(kind)) {
    return kind == OperandKind::kRegisterClass ? "MCOI::OPERAND_REGISTER" : "MCOI::OPERAND_UNKNOWN";
  }
  return fmt::format("{}::{}", type->get_string("OperandNamespace"),
                     type->get_string("OperandType"));
}

bool Operand::is_memory() const {
  return has_methods(kind) && type->get_string("OperandType") == "OPERAND_MEMORY";
}

std::string_view Operand::print_method() const {
  return has_methods(kind) ? type->get_string("PrintMethod") : "printOperand";
}

const Operand* OperandList::find_operand(std::string_view name) const {
  const auto found = std::ranges::find(operands, name, &Operand::name);
  return found != operands.end() ? &*found : nullptr;
}

std::optional<unsigned> OperandList::find_slot(std::string_view name) const {
  if (const Operand* operand = find_operand(name)) return operand->first_slot;
  const auto part = std::ranges::find(slots, name, &OperandSlot::name);
  if (name.empty() || part == slots.end()) return std::nullopt;
  return part - slots.begin();
}

std::vector<std::string_view> OperandList::names() const {
  std::vector<std::string_view> all;
  for (const Operand& operand : operands) {
    all.push_back(operand.name);
    for (const OperandSlot& slot : slots_of(operand)) {
      if (!slot.name.empty()) all.push_back(slot.name);
    }
  }
  return all;
}

std::string OperandList::hint_for(std::string_view name) const {
  return hint_among(name, names(), "operands");
}

unsigned OperandList::resolve(std::string_view reference, Whole whole,
                              const Record& instruction) const {
  if (!reference.starts_with('$')) {
    fail(instruction.error("malformed-operand-name",
                           "'{}' in '{}' must start with '$' to name an operand", reference,
                           instruction.name()));
  }
  const std::size_t dot = std::min(reference.find('.'), reference.size());
  const std::string_view name = reference.substr(1, dot - 1);
  const std::optional<unsigned> slot = find_slot(name);
  if (!slot) {
    fail(instruction.error("unknown-operand", "'{}' has no operand named '${}'{}",
                           instruction.name(), name, hint_for(name)));
  }
  const Operand& operand = operands[slots[*slot].operand];
  const bool is_part = operand.name != name;
  if (dot < reference.size()) {
    if (!is_part) return resolve_member(*this, operand, reference.substr(dot + 1), instruction);
    fail(instruction.error("dotted-sub-operand",
                           "'{}' in '{}' looks inside '${}', which is itself a part of '${}'",
                           reference, instruction.name(), name, operand.name));
  }
  if (!is_part && operand.slot_count > 1 && whole == Whole::kRefused) {
    fail(instruction.error("whole-complex-operand",
                           "operand '${}' of '{}' has {} parts; name the one that is meant", name,
                           instruction.name(), operand.slot_count));
  }
  return *slot;
}

}  // namespace tablewright
