#include "model/patterns/typed_node.h"

#include "model/ir/intrinsics.h"
#include "model/patterns/node_predicate.h"
#include "records/record.h"

namespace tablewright {
namespace {

void append_node(std::string& text, const TypedNode& node) {
  const Intrinsic* intrinsic = node.term->intrinsic;
  if (node.is_operator) text += '(';
  if (node.kind() == TermKind::kNumber) {
    text += std::to_string(node.number);
  } else if (node.kind() == TermKind::kUnset) {
    text += '?';
  } else {
    text += intrinsic != nullptr ? intrinsic->name.record->name() : node.term->name;
  }
  for (const TypeSet* set : node.type_sets()) {
    if (!set->is_unknown()) (text += ':') += set->text;
  }
  // An intrinsic's name says more than its number.
  const auto operands = node.operands().subspan(intrinsic != nullptr ? 1 : 0);
  for (std::size_t i = 0; i < operands.size(); ++i) {
    text += i == 0 ? " " : ", ";
    append_node(text, *operands[i]);
  }
  if (node.is_operator) text += ')';
  for (const PredicateCall& call : node.predicates()) {
    text += fmt::format("<{}>", call.predicate->name);
  }
  if (!node.name.empty()) (text += ":$") += node.name;
}

}  // namespace

std::string PredicateOperand::unique_name() const {
  return fmt::format("pred:{}:{}", scope->number, name);
}

std::string to_string(const TypedNode& node) {
  std::string text;
  append_node(text, node);
  return text;
}

}  // namespace tablewright
