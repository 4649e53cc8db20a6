#include "model/patterns/drafts/draft_node.h"

#include <algorithm>
#include <new>

#include "model/ir/intrinsics.h"

namespace tablewright {
namespace {

enum class Fragments : std::uint8_t { kInlined, kAsWritten };

void append_brief(std::string& text, const DraftNode& shown, unsigned levels, Fragments fragments) {
  constexpr std::size_t kMostOperands = 4;
  const DraftNode& node = fragments == Fragments::kAsWritten && shown.use ? *shown.use : shown;
  const Intrinsic* intrinsic = node.term->intrinsic;
  const auto operands = node.operands().subspan(intrinsic != nullptr ? 1 : 0);
  if (!operands.empty()) text += '(';
  if (node.kind() == TermKind::kNumber) text += std::to_string(node.number);
  text += intrinsic != nullptr ? intrinsic->name.record->name() : node.term->name;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    text += i == 0 ? " " : ", ";
    if (levels == 0 || i == kMostOperands) {
      text += "...";
      break;
    }
    append_brief(text, *operands[i], levels - 1, fragments);
  }
  if (!operands.empty()) text += ')';
  if (!node.name.empty()) (text += node.kind() == TermKind::kUnset ? "$" : ":$") += node.name;
}

}  // namespace

DraftNode* Drafts::make(const TermFacts& term, bool is_operator, std::size_t operand_count,
                        std::size_t type_count) {
  if (operand_count > limits::kNodeValues) refuse_size("operands in one node", limits::kNodeValues);
  count(1 + operand_count + type_count / 2);
  auto* operands = static_cast<DraftNode**>(arena.allocate(operand_count * sizeof(void*)));
  auto* types = static_cast<const TypeSet**>(arena.allocate(type_count * sizeof(void*)));
  std::fill_n(types, type_count, terms.sets.unknown());
  return new (arena.allocate(sizeof(DraftNode)))
      DraftNode{&term,
                operands,
                types,
                static_cast<std::uint16_t>(operand_count),
                static_cast<std::uint16_t>(type_count),
                is_operator};
}

DraftNode* Drafts::copy_root(const DraftNode& node) {
  DraftNode* copy = make(*node.term, node.is_operator, node.operand_count, node.type_count);
  std::ranges::copy(node.operands(), copy->first_operand);
  std::ranges::copy(node.types(), copy->first_type);
  copy->name = node.name;
  copy->number = node.number;
  copy->marks = node.marks;
  copy->history = node.history;
  copy->use = node.use;
  return copy;
}

DraftNode* Drafts::copy_tree(const DraftNode& node) {
  const Level level(*this);
  DraftNode* copy = copy_root(node);
  for (DraftNode*& operand : copy->operands()) operand = copy_tree(*operand);
  return copy;
}

Diagnostic Drafts::error(std::string_view code, std::string_view message) const {
  return owner_->anonymous ? owner_->error(code, "in this pattern, {}", message)
                           : owner_->error(code, "in '{}', {}", owner_->name(), message);
}

void Drafts::refuse_size(std::string_view what, std::size_t limit) const {
  refuse("pattern-size-limit", "there are more than {} {} once fragments are inlined", limit, what);
}

std::string brief_text(const DraftNode& node) {
  std::string text;
  append_brief(text, node, 1, Fragments::kInlined);
  return text;
}

std::string written_text(const DraftNode& node) {
  std::string text;
  append_brief(text, node, 1, Fragments::kAsWritten);
  return text;
}

NamedNodes::NamedNodes(const Drafts& drafts, std::span<DraftNode* const> trees) {
  for (DraftNode* tree : trees) add(drafts, *tree);
}

const NamedNodes::Group* NamedNodes::find(std::string_view name) const {
  for (const Group& group : groups_) {
    if (is_same_name(group.name, name)) return &group;
  }
  return nullptr;
}

void NamedNodes::add(const Drafts& drafts, DraftNode& node) {
  if (!node.name.empty()) {
    if (const Group* known = find(node.name)) {
      groups_[known - groups_.data()].nodes.push_back(&node);
    } else if (groups_.size() < limits::kPatternNames) {
      groups_.push_back({node.name, {&node}});
    } else {
      drafts.refuse_size("names", limits::kPatternNames);
    }
  }
  for (DraftNode* operand : node.operands()) add(drafts, *operand);
}

}  // namespace tablewright
