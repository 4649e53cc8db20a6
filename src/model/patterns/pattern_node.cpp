#include "model/patterns/pattern_node.h"

#include <algorithm>

#include "model/patterns/terms/operators.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

[[noreturn]] void refuse(const Record& owner, std::string_view code, ValueRef value,
                         std::string_view why) {
  fail(owner.error(code, "{} in the pattern of '{}' {}", brief_text(owner.store(), value.handle()),
                   owner.name(), why));
}

}  // namespace

PatternReader::PatternReader(const RecordSet& records)
    : classes_{{records.find_class("SDNode"), PatternRole::kSdNode},
               {records.find_class("PatFrags"), PatternRole::kFragment},
               {records.find_class("Intrinsic"), PatternRole::kIntrinsic},
               {records.find_class("ComplexPattern"), PatternRole::kComplexPattern},
               {records.find_class("Instruction"), PatternRole::kInstruction},
               {records.find_class("SDNodeXForm"), PatternRole::kTransform},
               {records.find_class("ValueType"), PatternRole::kValueType}},
      register_class_(records.find_class("RegisterClass")),
      register_operand_(records.find_class("RegisterOperand")),
      roles_(records.record_limit()) {}

PatternRole PatternReader::role_of(const Record& record) {
  std::optional<PatternRole>& role = roles_[record.index];
  if (!role) {
    const auto found =
        std::ranges::find_if(classes_, [&](const auto& entry) { return record.is_a(entry.first); });
    role = found != classes_.end() ? found->second : PatternRole::kOther;
  }
  return *role;
}

PatternNode PatternReader::read(ValueRef value, std::string_view name, const Record& owner) {
  PatternNode node{.value = value, .name = name, .operands = value.as_dag()};
  const ValueRef head = node.operands ? node.operands->op() : value;
  node.record = head.as_record();
  if (node.record != nullptr) node.role = role_of(*node.record);
  if (!node.operands) {
    if (node.record == nullptr && !value.is_unset() && !value.as_number()) {
      refuse(owner, "bad-pattern-leaf", value, "is neither a record, a number nor a dag");
    }
    return node;
  }
  // A list of types casts a node with several results.
  if (node.role == PatternRole::kValueType || head.kind() == ValueKind::kList) {
    if (node.operands->size() != 1) {
      refuse(owner, "cast-operand-count", value, "is a cast, and needs exactly one operand");
    }
    PatternNode inner = read(node.operands->argument(0), node.operands->name(0), owner);
    inner.cast = node.record;
    return inner;
  }
  if (node.role == PatternRole::kOther) {
    refuse(owner, "bad-pattern-operator", head,
           "cannot be an operator; it is no SDNode, fragment, intrinsic or instruction");
  }
  return node;
}

const Record* PatternReader::stated_type(const PatternNode& node) const {
  if (node.cast != nullptr) return node.cast;
  if (!node.is_leaf() || node.record == nullptr) return nullptr;
  if (node.role == PatternRole::kValueType) return node.record;
  if (node.role == PatternRole::kComplexPattern) return ComplexPattern(*node.record).type;
  const Record& leaf =
      node.record->is_a(register_operand_) ? node.record->get_record("RegClass") : *node.record;
  if (!leaf.is_a(register_class_)) return nullptr;
  const std::vector<const Record*> types = leaf.get_records("RegTypes");
  return types.size() == 1 ? types.front() : nullptr;
}

}  // namespace tablewright
