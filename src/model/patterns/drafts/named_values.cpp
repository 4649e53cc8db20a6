#include "model/patterns/drafts/named_values.h"

#include <algorithm>

#include "model/instructions/instruction.h"

namespace tablewright {
namespace {

using enum TermKind;

template <typename Values>
auto find_named(Values& values, std::string_view name) {
  return std::ranges::find(values, name, &DraftNode::name);
}

/// Moves the node's transform into a new node above it.
DraftNode* under_its_transform(Workbench& bench, DraftNode& node) {
  DraftNode* above = bench.drafts.make(facts_of(*node.marks->transform), true, 1, node.type_count);
  above->operands()[0] = &node;
  node.marks = bench.store.with_transform(node.marks, nullptr);
  return above;
}

}  // namespace

/// With its fragments inlined and its types inferred. Of several alternatives, the first counts.
DraftNode& NamedValues::resolve(DraftNode& node) {
  DraftNode* const written = &node;
  DraftTrees trees = node.is_operator ? bench_.inliner.expand({&written, 1}) : DraftTrees{written};
  if (trees.empty()) {
    drafts_.refuse("no-alternatives", "'{}' has a name, but no alternative that it could stand for",
                   brief_text(node));
  }
  bench_.inference.infer(trees);
  return *trees.front();
}

void NamedValues::add(DraftNode& tree) {
  const Drafts::Level level(drafts_);
  DraftNode& node = tree.name.empty() ? tree : resolve(tree);
  if (is_implicit(&node)) return add_implicit(node);
  if (node.kind() == kSet && node.is_operator) {
    if (node.operand_count == 0) drafts_.refuse("bad-set", "a 'set' has no operands");
    for (DraftNode* written : node.operands().first(node.operand_count - 1)) {
      add_destination(*written);
    }
    return add(*node.operands().back());
  }
  for (DraftNode* operand : node.operands()) {
    if (operand->type_count == 0) {
      drafts_.refuse("operand-without-value", "'{}' gives no value, so it cannot be an operand",
                     brief_text(*operand));
    }
    add(*operand);
  }
  if (!node.name.empty() && node.kind() != kSourceValue) return add_input(node);
  if (!node.is_operator && (node.kind() == kRegisterClass || node.kind() == kRegisterOperand)) {
    drafts_.refuse("unnamed-input", "'{0}' needs a name, as in '{0}:$x'", node.term->name);
  }
  if (node.marks->transform != nullptr) {
    drafts_.refuse("unnamed-input", "'{}' has the transform '{}', but no name for a result to use",
                   brief_text(node), node.marks->transform->name);
  }
}

void NamedValues::add_input(DraftNode& node) {
  if (node.kind() == kUnset) {
    drafts_.refuse("untyped-input", "the source must say what '${0}' is, as in 'GPR:${0}'",
                   node.name);
  }
  const auto* known = std::ranges::find_if(
      inputs_, [&](const DraftNode* input) { return is_same_name(input->name, node.name); });
  if (known == inputs_.end()) {
    if (inputs_.size() == limits::kPatternNames) drafts_.refuse_size("names", inputs_.size());
    return inputs_.push_back(&node);
  }
  DraftNode& first = **known;
  if (first.term->record != node.term->record) {
    drafts_.refuse("inconsistent-name",
                   "one name must stand for one thing, but there are '{}' and '{}'",
                   brief_text(first), brief_text(node));
  }
  if (first.type_count > 0 && node.type_count > 0) {
    bench_.narrowing.equate({&first}, {&node}, {TypeCause::Kind::kSameName});
  }
}

void NamedValues::add_destination(DraftNode& written) {
  DraftNode& node = resolve(written);
  if (node.kind() == kRegister) {
    set_registers.push_back(node.term->record);
    valued_register_count_ = set_registers.size();
    return;
  }
  const bool is_class = node.term->register_class != nullptr || node.kind() == kPointerClass;
  if (node.is_operator || (!is_class && node.kind() != kValueType)) {
    drafts_.refuse("bad-set", "'set' needs a register, a class or a type in place of '{}'",
                   brief_text(node));
  }
  if (!set_registers.empty()) {
    drafts_.refuse("bad-set", "'{}' must come before '{}', since implicit results are the last",
                   brief_text(node), set_registers.front()->name());
  }
  if (node.name.empty()) {
    drafts_.refuse("bad-set", "'{0}' needs a name to be set, as in '{0}:$x'", node.term->name);
  }
  if (find_named(outputs_, node.name) != outputs_.end()) {
    drafts_.refuse("bad-set", "'${}' is set twice", node.name);
  }
  outputs_.push_back(&node);
}

void NamedValues::add_implicit(const DraftNode& list) {
  for (const DraftNode* node : list.operands()) {
    if (node->kind() != kRegister) {
      drafts_.refuse("bad-set", "'implicit' needs a register in place of '{}'", brief_text(*node));
    }
    set_registers.push_back(node->term->record);
  }
}

void NamedValues::check_class(const DraftNode& value, const Operand& operand) const {
  // A type is checked by inference, and a complex pattern can give anything.
  if (value.is_operator || value.term->record == nullptr || value.term->record == operand.type ||
      value.kind() == kValueType || value.term->complex != nullptr) {
    return;
  }
  drafts_.refuse("operand-class-mismatch",
                 "the pattern has '{}', but the operand list has '{}:${}'", brief_text(value),
                 operand.type->name(), operand.name);
}

DraftNode* NamedValues::as_operand(const DraftNode& input) {
  DraftNode* copy = drafts_.copy_tree(input);
  copy->marks = bench_.store.without_calls(copy->marks);
  return copy->marks->transform != nullptr ? under_its_transform(bench_, *copy) : copy;
}

/// LLVM takes the values after an instruction's outputs from its `Defs`, by position.
void NamedValues::check_register_order(const Instruction& instruction) const {
  if (set_registers.empty()) return;
  const auto defs = instruction.implicit_defs();
  for (std::size_t i = 0; i < std::min(valued_register_count_, defs.size()); ++i) {
    if (set_registers[i] == defs[i]) continue;
    drafts_.refuse("bad-set", "'{}' is set where 'Defs' has '{}'; give both the same order",
                   set_registers[i]->name(), defs[i]->name());
  }
}

NamedValues::OwnResult NamedValues::apply(const TermFacts& instruction) {
  check_register_order(*instruction.instruction);
  const OperandList& list = *instruction.instruction->operands;
  std::vector<unsigned> order;
  for (const DraftNode* output : outputs_) {
    if (list.find_operand(output->name) == nullptr) {
      drafts_.refuse("unlisted-name", "'${}' is set, but is not in the operand list{}",
                     output->name, list.hint_for(output->name));
    }
  }
  for (const Operand& operand : std::span(list.operands).first(outputs_.size())) {
    const auto* output = find_named(outputs_, operand.name);
    if (output == outputs_.end()) {
      drafts_.refuse("unset-output",
                     "the pattern must set '${}', since it sets an operand that comes after it",
                     operand.name);
    }
    check_class(**output, operand);
    order.push_back(output - outputs_.begin());
  }

  Values operands;
  for (std::size_t i = outputs_.size(); i < list.operands.size(); ++i) {
    const Operand& operand = list.operands[i];
    const auto* input = find_named(inputs_, operand.name);
    if (input == inputs_.end()) {
      if (instruction.instruction_types->operands[i].has_default) continue;
      drafts_.refuse("unmatched-operand", "the pattern lacks '${}', which has no default",
                     operand.name);
    }
    check_class(**input, operand);
    operands.push_back(as_operand(**input));
    inputs_.erase(input);
  }
  if (!inputs_.empty()) {
    drafts_.refuse("unlisted-name", "'${}' is matched, but is not among the inputs{}",
                   inputs_.front()->name, list.hint_for(inputs_.front()->name));
  }

  DraftNode* tree = drafts_.make(instruction, true, operands.size(), instruction.value_count);
  std::ranges::copy(operands, tree->first_operand);
  for (unsigned i = 0; i < order.size() && i < tree->type_count; ++i) {
    bench_.narrowing.follow({tree, i}, {outputs_[order[i]]}, {TypeCause::Kind::kSet});
  }
  return {tree, std::move(order)};
}

bool spell_out_transforms(Workbench& bench, DraftNode*& tree) {
  bool is_changed = false;
  for (DraftNode*& operand : tree->operands()) is_changed |= spell_out_transforms(bench, operand);
  if (is_changed) tree->applied_at = 0;
  if (tree->marks->transform == nullptr) return is_changed;
  tree = under_its_transform(bench, *tree);
  return true;
}

}  // namespace tablewright
