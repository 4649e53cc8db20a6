#include "model/patterns/drafts/inliner.h"

#include <algorithm>

namespace tablewright {

DraftTrees Inliner::expand(std::span<DraftNode* const> trees) {
  stack_.clear();
  for (DraftNode* tree : trees) push_trees(*tree);
  if (stack_.size() > limits::kPatternAlternatives) {
    drafts_.refuse_size("alternatives", limits::kPatternAlternatives);
  }
  // What they share was made once, but will be walked once for each.
  for (std::size_t i = 1; i < stack_.size(); ++i) count_nodes(*stack_[i]);
  return {stack_.begin(), stack_.end()};
}

void Inliner::count_nodes(const DraftNode& tree) {
  drafts_.count(1);
  for (const DraftNode* operand : tree.operands()) count_nodes(*operand);
}

void Inliner::push_trees(DraftNode& node) {
  if (node.kind() == TermKind::kFragment) return push_fragment(node);
  if (node.operand_count > 0) return push_operator(node);
  stack_.push_back(&node);
}

void Inliner::push_operator(DraftNode& node) {
  const Drafts::Level level(drafts_);
  const std::size_t first = stack_.size();
  absl::InlinedVector<std::size_t, 16> bounds{0};
  for (DraftNode* operand : node.operands()) {
    push_trees(*operand);
    if (stack_.size() - first == bounds.back()) return stack_.resize(first);
    bounds.push_back(stack_.size() - first);
  }
  const auto with_operands = [&](std::span<DraftNode* const> operands) {
    DraftNode* copy = drafts_.copy_root(node);
    std::ranges::copy(operands, copy->first_operand);
    return copy;
  };
  if (bounds.back() == node.operand_count) {
    stack_[first] = with_operands(std::span(stack_).subspan(first));
    return stack_.resize(first + 1);
  }
  const std::vector<DraftNode*> all(stack_.begin() + static_cast<std::ptrdiff_t>(first),
                                    stack_.end());
  std::vector<std::span<DraftNode* const>> lists;
  for (std::size_t i = 0; i < node.operand_count; ++i) {
    lists.push_back(std::span(all).subspan(bounds[i], bounds[i + 1] - bounds[i]));
  }
  stack_.resize(first);
  for_each_choice<DraftNode*>(lists, [&](std::span<DraftNode* const> operands) {
    if (stack_.size() - first == limits::kPatternAlternatives) {
      drafts_.refuse_size("alternatives", limits::kPatternAlternatives);
    }
    stack_.push_back(with_operands(operands));
  });
}

void Inliner::check_use(const DraftNode& use) const {
  const NodePredicate& fragment = *use.term->fragment;
  if (fragment.operands.size() != use.operand_count) {
    fail(drafts_
             .error("fragment-operand-count",
                    fmt::format("fragment '{}' takes {} operand{}, but is given {}", fragment.name,
                                fragment.operands.size(), fragment.operands.size() == 1 ? "" : "s",
                                use.operand_count))
             .note(fragment.record->where, "'{}' is defined here", fragment.name));
  }
  if (!fragment.global_isel_code.empty() && fragment.global_isel_leaf_code) {
    fail(fragment.record->error(
        "fragment-predicate",
        "fragment '{}' can set only one of GISelPredicateCode and GISelLeafPredicateCode",
        fragment.name));
  }
}

void Inliner::push_fragment(DraftNode& use) {
  const Drafts::Level level(drafts_);
  check_use(use);
  const NodePredicate& fragment = *use.term->fragment;
  DraftTrees arguments(use.operands().begin(), use.operands().end());
  OperandScope* scope = nullptr;
  if (fragment.uses_operands) {
    scope = new_scopes.emplace_back(store_.arena.make(OperandScope{}));
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      arguments[i] = drafts_.copy_tree(*arguments[i]);
      arguments[i]->marks = store_.with_role(arguments[i]->marks, {scope, fragment.operands[i]});
    }
  }
  for (const TypedNode* alternative : fragment.trees) {
    DraftNode* tree = thaw(*alternative, &use, arguments);
    adopt(*tree, use, scope);
    push_trees(*tree);
  }
}

// An argument takes the place of its placeholder whole, so a cast around the placeholder does not
// reach it; and a tree that is nothing but a placeholder stays one. fragments.td pins the first.
DraftNode* Inliner::thaw(const TypedNode& tree, const DraftNode* use,
                         std::span<DraftNode* const> arguments) {
  DraftNode* node =
      drafts_.make(facts_of(*tree.term), tree.is_operator, tree.operand_count, tree.type_count);
  node->name = tree.name;
  node->number = tree.number;
  node->marks = tree.marks;
  std::ranges::copy(tree.type_sets(), node->first_type);
  for (unsigned i = 0; narrowing_.is_tracing && use != nullptr && i < tree.type_count; ++i) {
    node->types()[i] = drafts_.terms.sets.unknown();
    narrowing_.assign({node, i}, tree.type_sets()[i], {TypeCause::Kind::kFragment, 0, use});
  }
  for (std::size_t i = 0; i < tree.operand_count; ++i) {
    const TypedNode& operand = tree.operand(i);
    std::size_t position = is_placeholder(operand.kind()) ? 0 : arguments.size();
    while (position < arguments.size() &&
           !is_same_name(use->term->fragment->operands[position], operand.name)) {
      ++position;
    }
    node->operands()[i] =
        position < arguments.size() ? arguments[position] : thaw(operand, use, arguments);
  }
  return node;
}

/// Hands the name, the types, the predicates and the roles of a fragment's use on to one of its
/// alternatives.
void Inliner::adopt(DraftNode& tree, DraftNode& use, const OperandScope* scope) {
  const NodePredicate& fragment = *use.term->fragment;
  tree.name = use.name;
  tree.use = use.use != nullptr ? use.use : &use;
  for (unsigned i = 0; i < std::min(tree.type_count, use.type_count); ++i) {
    narrowing_.follow({&tree, i}, {&use, i}, {TypeCause::Kind::kUse, 0, &use});
  }
  if (!fragment.is_always_true()) tree.marks = store_.with_call(tree.marks, {&fragment, scope});
  if (use.term->gives_flags) tree.marks = store_.with_flags(tree.marks, fragment.record);
  for (const PredicateCall& call : use.marks->calls) {
    tree.marks = store_.with_call(tree.marks, call);
  }
  for (const PredicateOperand& role : use.marks->roles) {
    tree.marks = store_.with_role(tree.marks, role);
  }
  if (tree.marks->calls.size() > limits::kPatternDepth) {
    drafts_.refuse_size("levels", limits::kPatternDepth);
  }
}

}  // namespace tablewright
