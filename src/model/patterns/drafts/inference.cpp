#include "model/patterns/drafts/inference.h"

#include <algorithm>

#include "base/names.h"

namespace tablewright {
namespace {

using Cause = TypeCause::Kind;

bool is_idle_cast(const DraftNode& node) {
  if (node.term->special != TermFacts::Special::kBitcast || !node.name.empty() ||
      node.type_count == 0 || node.operand_count == 0 || node.operands()[0]->type_count == 0) {
    return false;
  }
  const TypeSet& types = *node.types()[0];
  return types.is_exact && !types.is_unknown() &&
         types.allows_same(*node.operands()[0]->types()[0]);
}

[[noreturn]] void refuse_unmatched(const Drafts& drafts, std::string_view name,
                                   const NamedNodes& source) {
  std::vector<std::string_view> known;
  for (const NamedNodes::Group& group : source.groups()) known.push_back(group.name);
  drafts.refuse("unmatched-name", "the result uses '${}', which the source does not name{}", name,
                suggestion(name, known));
}

}  // namespace

void TypeInference::infer(std::span<DraftNode*> trees) {
  if (trees.size() == 1 && !trees.front()->is_operator) return rules_.apply(*trees.front());
  settle(trees, NamedNodes(drafts_, trees), nullptr);
}

void TypeInference::infer_pattern(std::span<DraftNode*> sources, DraftNode*& result,
                                  std::span<const unsigned> order) {
  const std::span<DraftNode*> results(&result, 1);
  const NamedNodes source_names(drafts_, sources);
  const NamedNodes result_names(drafts_, results);
  until_stable(drafts_, [&] {
    settle(sources, source_names, &source_names);
    settle(results, result_names, &source_names);
    const std::uint32_t start = narrowing_.clock();
    for (DraftNode* source : sources) {
      for (unsigned i = 0; i < result->type_count; ++i) {
        const unsigned replaced = i < order.size() ? order[i] : i;
        if (replaced >= source->type_count) continue;
        narrowing_.equate({source, replaced}, {result, i}, {Cause::kReplacement});
      }
    }
    return narrowing_.clock() != start || (!find_undecided(sources) && choose_result_type(*result));
  });
  if (const auto value = find_undecided(sources)) {
    fail(explain_ambiguity(drafts_, *value, "source"));
  }
  if (const auto value = find_undecided(results)) {
    fail(explain_ambiguity(drafts_, *value, "result"));
  }
}

void TypeInference::settle(std::span<DraftNode*> trees, const NamedNodes& names,
                           const NamedNodes* leaders) {
  until_stable(drafts_, [&] {
    const std::uint32_t start = narrowing_.clock();
    bool has_dropped = false;
    for (DraftNode*& tree : trees) {
      rules_.apply(*tree);
      has_dropped |= drop_idle_casts(tree);
    }
    for (const NamedNodes::Group& group : names.groups()) {
      if (leaders != &names || group.nodes.size() > 1) tie(group, leaders, trees.front());
    }
    return has_dropped || narrowing_.clock() != start;
  });
}

void TypeInference::tie(const NamedNodes::Group& group, const NamedNodes* leaders,
                        const DraftNode* root) {
  const auto value_of = [&](DraftNode* node) {
    if (node->type_count == 0) {
      drafts_.refuse("name-without-value", "'{}' gives no value that its name could stand for",
                     brief_text(*node));
    }
    return DraftValue{node};
  };
  if (leaders != nullptr) {
    const NamedNodes::Group* leader = leaders->find(group.name);
    if (leader == nullptr) refuse_unmatched(drafts_, group.name, *leaders);
    for (DraftNode* node : group.nodes) {
      // A result that is just a register may see it as another type, to stand for a bitconvert.
      const bool is_register =
          node->kind() == TermKind::kRegisterClass || node->kind() == TermKind::kRegisterOperand;
      if (node == root && is_register) continue;
      narrowing_.follow(value_of(node), value_of(leader->nodes.front()), {Cause::kSameName});
    }
  }
  for (std::size_t i = 1; i < group.nodes.size(); ++i) {
    narrowing_.equate(value_of(group.nodes[i - 1]), value_of(group.nodes[i]), {Cause::kSameName});
  }
}

bool TypeInference::drop_idle_casts(DraftNode*& tree) {
  bool has_dropped = false;
  for (; is_idle_cast(*tree); has_dropped = true) {
    if (!tree->marks->calls.empty()) {
      drafts_.refuse(
          "predicate-on-idle-cast",
          "'{}' is {} on both sides, so there is no such node for the predicate of '{}' to test",
          brief_text(*tree), tree->types()[0]->text, tree->marks->calls.front().predicate->name);
    }
    tree = tree->operands()[0];
  }
  for (DraftNode*& operand : tree->operands()) {
    if (!operand->is_operator || !drop_idle_casts(operand)) continue;
    has_dropped = true;
    tree->applied_at = 0;
  }
  return has_dropped;
}

/// Where one instruction feeds another, only the register class matters, and any type will do.
bool TypeInference::choose_result_type(DraftNode& tree) {
  for (DraftNode* operand : tree.operands()) {
    if (operand->is_operator && choose_result_type(*operand)) return true;
  }
  if (tree.kind() != TermKind::kInstruction) return false;
  for (unsigned i = 0; i < tree.type_count; ++i) {
    if (tree.types()[i]->is_decided) continue;
    narrowing_.apply(TypeOperation::kLowest, {&tree, i}, drafts_.terms.sets.unknown(),
                     {Cause::kArbitrary});
    return true;
  }
  return false;
}

std::optional<DraftValue> TypeInference::find_undecided(std::span<DraftNode* const> trees) {
  for (DraftNode* tree : trees) {
    if (tree->is_operator) {
      if (const auto below = find_undecided(tree->operands())) return below;
    }
    for (unsigned i = 0; i < tree->type_count; ++i) {
      if (!tree->types()[i]->is_decided) return DraftValue{tree, i};
    }
  }
  return std::nullopt;
}

}  // namespace tablewright
