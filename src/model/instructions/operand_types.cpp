#include "model/instructions/operand_types.h"

#include <algorithm>

#include "model/hardware_modes.h"
#include "model/record_queries.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// Looks through `(ops ...)` and through casts such as `(i32 14)`.
void add_leaves(ValueRef value, std::vector<ValueRef>& leaves) {
  const std::optional<Dag> dag = value.as_dag();
  const Record* op = dag ? dag->op().as_record() : nullptr;
  if (op == nullptr || (op->name() != "ops" && !is_of_class(*op, "ValueType"))) {
    return leaves.push_back(value);
  }
  for (std::size_t i = 0; i < dag->size(); ++i) add_leaves(dag->argument(i), leaves);
}

bool suits(ValueRef argument, const Operand& operand) {
  if (const std::optional<Dag> parts = argument.as_dag()) {
    return operand.has_parts && parts->size() == operand.slot_count;
  }
  const Record* record = argument.as_record();
  if (record == nullptr || is_zero_reg(record) || is_of_class(*record, "Register") ||
      is_of_class(*record, "RegisterByHwMode")) {
    return operand.slot_count == 1;
  }
  return record == operand.type;
}

}  // namespace

OperandTypes::OperandTypes(const Target& target)
    : records_(target.records()),
      widths_(target.widths()),
      operand_(records_.find_class("Operand")),
      register_operand_(records_.find_class("RegisterOperand")),
      register_class_(records_.find_class("RegisterClass")),
      class_by_mode_(records_.find_class("RegClassByHwMode")),
      pointer_(records_.find_class("PointerLikeRegClass")),
      predicate_(records_.find_class("PredicateOp")),
      optional_def_(records_.find_class("OptionalDefOperand")),
      branch_target_(records_.find_class("BranchTargetOperand")),
      operands_(records_.derived_from(operand_)) {
  const auto& modes = target.part<HardwareModes>();
  for (const Record* record : records_.derived_from(class_by_mode_)) {
    std::vector<const Record*> classes(modes.all().size());
    for (const auto& [mode, object] : modes.choices(*record)) {
      if (classes[mode->id] == nullptr) classes[mode->id] = object;
    }
    classes_by_mode_.push_back({record, std::move(classes)});
  }
}

OperandTypes::Registers OperandTypes::registers_of(const Record& type) const {
  using enum Registers::Kind;
  const Record& held = type.is_a(register_operand_) ? type.get_record("RegClass") : type;
  if (held.is_a(class_by_mode_)) return {kClassByMode, &held};
  if (held.is_a(register_class_)) return {kClass, &held};
  if (held.is_a(pointer_)) return {kPointer, &held};
  return {};
}

unsigned OperandTypes::kind_of_pointer(const Record& pointer) const {
  return widths_.pointer_kind.read(pointer, "RegClassKind");
}

OperandTypes::Roles OperandTypes::roles_of(const Record& type) const {
  return {type.is_a(predicate_), type.is_a(optional_def_), type.is_a(branch_target_)};
}

std::vector<const Record*> OperandTypes::all() const {
  std::vector<const Record*> types = operands_;
  for (const Class* base : {register_operand_, register_class_}) {
    for (const Record* type : records_.derived_from(base)) types.push_back(type);
  }
  return types;
}

bool OperandTypes::is_among_all(const Record& type) const {
  return type.is_a(operand_) || type.is_a(register_operand_) || type.is_a(register_class_);
}

std::vector<OperandTypes::NamedPart> OperandTypes::named_parts() const {
  std::vector<NamedPart> named;
  for (const Record* type : operands_) {
    if (type->anonymous) continue;
    const Dag parts = type->get_dag("MIOperandInfo");
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (!parts.name(i).empty()) named.push_back({type, parts.name(i), i});
    }
  }
  return named;
}

std::map<std::int64_t, std::vector<const Record*>> OperandTypes::memory_types_by_size() const {
  const Class* memory = records_.find_class("X86MemOperand");
  std::map<std::int64_t, std::vector<const Record*>> by_size;
  for (const Record* type : operands_) {
    if (type->is_a(memory)) by_size[type->get_int("Size")].push_back(type);
  }
  by_size.erase(0);
  return by_size;
}

bool has_default(const Operand& operand) {
  return is_of_class(*operand.type, "OperandWithDefaultOps");
}

std::vector<ValueRef> default_values(const Operand& operand) {
  std::vector<ValueRef> values;
  add_leaves(operand.type->get_dag("DefaultOps").value(), values);
  return values;
}

std::optional<std::vector<std::optional<unsigned>>> assign_arguments(const OperandList& operands,
                                                                     const Dag& dag) {
  if (dag.size() > operands.operands.size()) return std::nullopt;
  std::size_t to_omit = operands.operands.size() - dag.size();
  std::size_t defaults_left = std::ranges::count_if(operands.operands, has_default);
  if (to_omit > defaults_left) return std::nullopt;

  std::vector<std::optional<unsigned>> assigned;
  unsigned next = 0;
  for (const Operand& operand : operands.operands) {
    const bool may_omit = to_omit > 0 && has_default(operand);
    const bool is_omitted =
        may_omit && (to_omit == defaults_left || !suits(dag.argument(next), operand));
    defaults_left -= may_omit ? 1 : 0;
    to_omit -= is_omitted ? 1 : 0;
    assigned.push_back(is_omitted ? std::nullopt : std::optional(next++));
  }
  return assigned;
}

}  // namespace tablewright
