#include "model/instructions/default_operands.h"

#include <algorithm>

#include "model/record_queries.h"
#include "records/record.h"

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
  if (record == nullptr || is_zero_reg(record) || is_of_class(*record, "Register")) {
    return operand.slot_count == 1;
  }
  return record == operand.type;
}

}  // namespace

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
