#include "model/patterns/drafts/inference.h"

#include <algorithm>
#include <utility>

#include "base/names.h"
#include "model/instructions/instruction.h"
#include "model/ir/intrinsics.h"

namespace tablewright {
namespace {

using Cause = TypeCause::Kind;
using Special = TermFacts::Special;

/// Calls `pass` until it returns false. Throws a `Failure` if that takes too long.
template <typename Pass>
void until_stable(const Drafts& drafts, Pass pass) {
  for (std::size_t round = 0; pass(); ++round) {
    if (round == limits::kInferenceRounds) {
      drafts.refuse("inference-limit", "types still change after {} passes", round);
    }
  }
}

/// A number need fit only a type of under 32 bits: SystemZ has masks of 64 bits on an `i32`.
constexpr Releases kWordsTakeAnyNumber = until(kLlvm19);

/// As a signed number or as an unsigned one.
bool fits(std::int64_t number, std::int64_t bits) {
  if (bits >= 64 || bits <= 0) return true;
  return number >> (bits - 1) == -1 || number >> bits == 0;
}

bool is_stale(const DraftNode& node) {
  const auto has_changed = [&](const DraftNode* it) { return it->changed_at > node.applied_at; };
  return has_changed(&node) || std::ranges::any_of(node.operands(), has_changed);
}

[[noreturn]] void refuse_count(const Drafts& drafts, const Record& definition,
                               std::string_view needs, std::size_t count, std::size_t given) {
  fail(drafts
           .error("pattern-operand-count",
                  fmt::format("'{}' takes {}{} operand{}, but is given {}", definition.name(),
                              needs, count, count == 1 ? "" : "s", given))
           .note(definition.where, "'{}' is defined here", definition.name()));
}

[[noreturn]] void refuse_valueless(const Drafts& drafts, const DraftNode& operand) {
  drafts.refuse("operand-without-value", "'{}' gives no value, so it cannot be an operand",
                brief_text(operand));
}

[[noreturn]] void refuse_position(const Drafts& drafts, const DraftNode& node,
                                  std::int64_t position) {
  fail(drafts
           .error("constraint-position",
                  fmt::format("a constraint is about value {} of '{}', but its results and "
                              "operands together number {}",
                              position, brief_text(node), node.type_count + node.operand_count))
           .note(node.term->sd_node->profile->record->where, "the constraint is here"));
}

bool is_idle_cast(const DraftNode& node) {
  if (node.term->special != Special::kBitcast || !node.name.empty() || node.type_count == 0 ||
      node.operand_count == 0 || node.operands()[0]->type_count == 0) {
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
                label_suggestion(name, known));
}

}  // namespace

void NodeRules::settle(DraftNode& tree) {
  until_stable(drafts_, [&] {
    const std::uint32_t start = narrowing_.clock();
    apply(tree);
    return narrowing_.clock() != start;
  });
}

// The order matters, since `iPTR` makes narrowing neither associative nor commutative.
void NodeRules::apply(DraftNode& tree) {
  if (!tree.is_operator) {
    if (tree.changed_at <= tree.applied_at) return;
    apply_leaf(tree);
    tree.applied_at = narrowing_.clock();
    return;
  }
  if (tree.applied_at == 0) check_operator(tree);
  const bool is_bottom_up = tree.kind() == TermKind::kSdNode;
  if (!is_bottom_up) apply_own(tree);
  // An intrinsic's number is a pointer, whatever integers are legal.
  for (DraftNode* operand : tree.operands().subspan(tree.term->intrinsic != nullptr ? 1 : 0)) {
    apply(*operand);
  }
  if (is_bottom_up) apply_own(tree);
}

void NodeRules::check_operator(const DraftNode& node) const {
  const TermFacts& term = *node.term;
  const auto require = [&](const Record& definition, std::size_t count, std::size_t given) {
    if (count != given) refuse_count(drafts_, definition, "", count, given);
  };
  if (term.intrinsic != nullptr) {
    require(*term.intrinsic->name.record, term.intrinsic->parameters.size(),
            node.operand_count - 1);
  } else if (term.sd_node != nullptr) {
    const std::int64_t count = term.sd_node->operand_count;
    if (count >= 0) require(*term.record, count, node.operand_count);
  } else if (term.transform != nullptr) {
    require(*term.record, 1, node.operand_count);
  } else if (term.instruction != nullptr) {
    if (term.special == Special::kRegisterSequence) check_register_sequence(node);
  } else if (term.complex == nullptr) {
    drafts_.refuse("misplaced-operator", "'{}' cannot stand here{}", term.name,
                   term.kind == TermKind::kSet
                       ? "; it belongs only at the top of an instruction's own pattern"
                       : "; a default operand cannot use a fragment");
  }
}

void NodeRules::check_register_sequence(const DraftNode& node) const {
  const auto operands = node.operands();
  if (operands.size() < 3 || operands.size() % 2 == 0) {
    drafts_.refuse("register-sequence",
                   "REG_SEQUENCE takes a register class and then pairs of a value and a "
                   "sub-register index, but is given {} operands",
                   operands.size());
  }
  for (std::size_t i = 0; i < operands.size(); i += 2) {
    if (operands[i]->kind() == (i == 0 ? TermKind::kRegisterClass : TermKind::kSubRegisterIndex)) {
      continue;
    }
    drafts_.refuse("register-sequence", "operand {} of REG_SEQUENCE must be {}, and not '{}'", i,
                   i == 0 ? "a register class" : "a sub-register index", brief_text(*operands[i]));
  }
}

void NodeRules::apply_own(DraftNode& node) {
  if (!is_stale(node)) return;
  const std::uint32_t since = std::exchange(node.applied_at, narrowing_.clock());
  const TermFacts& term = *node.term;
  if (term.intrinsic != nullptr) {
    apply_intrinsic(node, since);
  } else if (term.sd_node != nullptr) {
    const std::size_t count = term.sd_node->profile->constraints.size();
    for (unsigned i = 0; i < count; ++i) apply_constraint(node, i, since);
  } else if (term.instruction != nullptr) {
    apply_results(node);
    apply_operands(node, since);
  } else if (term.matched_types != nullptr && trust_ == Trust::kAll) {
    narrowing_.meet({&node}, term.matched_types, {Cause::kOwnRecord});
  }
}

void NodeRules::apply_leaf(DraftNode& leaf) {
  const TermFacts& term = *leaf.term;
  switch (term.kind) {
    case TermKind::kNumber:
      return apply_number(leaf);
    case TermKind::kSet:
    case TermKind::kSdNode:
    case TermKind::kInstruction:
    case TermKind::kTransform:
    case TermKind::kOther:
      drafts_.refuse("bad-pattern-leaf",
                     "'{}' cannot be an operand by itself; it is no register, class, type, operand "
                     "or complex pattern",
                     brief_text(leaf));
    default:
      break;
  }
  const TypeSet* types = term.is_certain || trust_ == Trust::kAll ? term.leaf_types : nullptr;
  if (leaf.name.empty() && term.constant_types != nullptr) types = term.constant_types;
  narrowing_.meet({&leaf}, types != nullptr ? types : drafts_.terms.sets.unknown(),
                  {Cause::kOwnRecord});
}

void NodeRules::apply_number(DraftNode& leaf) {
  const TypeSetTable& sets = drafts_.terms.sets;
  narrowing_.apply(TypeOperation::kIntegers, {&leaf}, sets.unknown(), {Cause::kOwnRecord});
  const TypeSet& types = *leaf.types().front();
  if (!types.is_exact) return;
  for (const TypeSet::Entry& entry : types.entries) {
    const MachineType& type = sets.types[entry.types.front()];
    if (type.size >= 32 && kWordsTakeAnyNumber.has(drafts_.terms.release)) continue;
    if (!fits(leaf.number, type.size)) {
      drafts_.refuse("number-out-of-range", "{} does not fit its type, {}", leaf.number, type.name);
    }
  }
}

inline DraftValue NodeRules::operand_of(const DraftNode& node, std::size_t index) const {
  DraftNode* operand = node.operands()[index];
  if (operand->type_count == 0) refuse_valueless(drafts_, *operand);
  return {operand};
}

/// Each value has a bound of its own, so one that has not changed `since` the last time needs
/// nothing.
void NodeRules::apply_intrinsic(DraftNode& node, std::uint32_t since) {
  const std::span<const TypeSet* const> types = node.term->declared_types;
  narrowing_.meet(operand_of(node, 0), drafts_.terms.sets.pointer(), {Cause::kOwnRecord});
  for (unsigned i = 0; i < types.size(); ++i) {
    const DraftValue value =
        i < node.type_count ? DraftValue{&node, i} : operand_of(node, i - node.type_count + 1);
    if (value.node->changed_at <= since) continue;
    narrowing_.meet(value, types[i], {Cause::kIntrinsic, i, &node});
  }
}

inline DraftValue NodeRules::value_at(DraftNode& node, std::int64_t position) const {
  if (position < 0 || position >= node.type_count + node.operand_count) {
    refuse_position(drafts_, node, position);
  }
  return position < node.type_count ? DraftValue{&node, static_cast<unsigned>(position)}
                                    : operand_of(node, position - node.type_count);
}

/// One whose values have not changed `since` it was last applied would change nothing.
void NodeRules::apply_constraint(DraftNode& node, unsigned position, std::uint32_t since) {
  using enum TypeConstraint::Kind;
  using Operation = TypeOperation;
  const TypeSetTable& sets = drafts_.terms.sets;
  const TypeConstraint& constraint = node.term->sd_node->profile->constraints[position];
  const TypeCause cause{Cause::kConstraint, position, &node};
  const DraftValue subject = value_at(node, constraint.subject);
  const auto other = [&] { return value_at(node, constraint.other); };
  if (subject.node->changed_at <= since &&
      (!constraint.has_other() || other().node->changed_at <= since)) {
    return;
  }
  switch (constraint.kind) {
    case kIsType:
      return narrowing_.meet(subject, node.term->declared_types[position], cause);
    case kIsPointer:
      return narrowing_.meet(subject, sets.pointers(), cause);
    case kIsInteger:
      return narrowing_.apply(Operation::kIntegers, subject, sets.unknown(), cause);
    case kIsFloat:
      return narrowing_.apply(Operation::kFloats, subject, sets.unknown(), cause);
    case kIsVector:
      return narrowing_.apply(Operation::kVectors, subject, sets.unknown(), cause);
    case kSameType:
      return narrowing_.equate(subject, other(), cause);
    case kNamesSmallerType:
      if (subject.node->kind() != TermKind::kValueType) {
        drafts_.refuse("type-operand", "'{}' needs a value type, such as i8, in place of '{}'",
                       node.term->name, brief_text(*subject.node));
      }
      return narrowing_.relate(Operation::kSmaller, subject.node->term->leaf_types, other(), cause);
    case kSmallerType:
      return narrowing_.relate(Operation::kSmaller, subject, other(), cause);
    case kElementOf:
      return narrowing_.relate(Operation::kElementOf, subject, other(), cause);
    case kSubVectorOf:
      return narrowing_.relate(Operation::kSubVectorOf, subject, other(), cause);
    case kHasElements:
      return narrowing_.relate(Operation::kElementOf, node.term->declared_types[position], subject,
                               cause);
    case kSameLength:
      return narrowing_.relate(Operation::kSameLength, subject, other(), cause);
    case kSameSize:
      return narrowing_.relate(Operation::kSameSize, subject, other(), cause);
  }
}

void NodeRules::apply_results(DraftNode& instruction) {
  const TermFacts& term = *instruction.term;
  const unsigned count =
      std::min({term.instruction->operands->output_count,
                drafts_.terms.result_count(*term.instruction), unsigned{instruction.type_count}});
  for (unsigned i = 0; i < count; ++i) {
    narrowing_.meet({&instruction, i}, term.instruction_types->operands[i].whole,
                    {Cause::kOperand, i, &instruction});
  }
  if (term.leaf_types != nullptr && count < instruction.type_count) {
    narrowing_.meet({&instruction, count}, term.leaf_types,
                    {Cause::kImplicitResult, 0, &instruction});
  }
  if (term.special == Special::kInsertPart && instruction.operand_count > 0 && count > 0) {
    narrowing_.equate({&instruction}, operand_of(instruction, 0), {Cause::kInsertedInto});
  }
}

void NodeRules::apply_operands(DraftNode& instruction, std::uint32_t since) {
  const TermFacts& term = *instruction.term;
  const std::vector<InstructionTypes::Entry>& declared = term.instruction_types->operands;
  const unsigned first_overridable = drafts_.terms.first_overridable(term);
  const std::size_t given = instruction.operand_count;
  std::size_t next = 0;
  for (unsigned i = drafts_.terms.result_count(*term.instruction); i < declared.size(); ++i) {
    const auto& [whole, parts, has_default] = declared[i];
    if (has_default && (i < first_overridable || next >= given)) continue;
    // The parts of an operand come one by one, unless a single node fills them all.
    const bool is_in_parts = next < given && !parts.empty() &&
                             instruction.operands()[next]->term->slot_count < parts.size();
    for (const TypeSet* types : is_in_parts ? std::span(parts) : std::span(&whole, 1)) {
      if (next < given && instruction.operands()[next]->changed_at > since &&
          !types->is_unknown()) {
        narrowing_.meet(operand_of(instruction, next), types, {Cause::kOperand, i, &instruction});
      }
      ++next;
    }
  }
  if (next > given) refuse_count(drafts_, *term.record, "at least ", next, given);
  if (next < given && !term.instruction->operands->is_variadic) {
    refuse_count(drafts_, *term.record, "at most ", next, given);
  }
}

void TypeInference::infer(std::span<DraftNode*> trees) {
  if (trees.size() == 1 && !trees.front()->is_operator) return rules_.apply(*trees.front());
  settle(trees, NamedNodes(drafts_, trees), nullptr);
}

void TypeInference::infer_pattern(std::span<DraftNode*> sources, DraftNode*& result,
                                  std::span<const unsigned> order) {
  const std::span<DraftNode*> results(&result, 1);
  const NamedNodes source_names(drafts_, sources);
  const NamedNodes result_names(drafts_, results);
  bool has_source_changed = true;
  until_stable(drafts_, [&] {
    if (has_source_changed) settle(sources, source_names, &source_names);
    settle(results, result_names, &source_names);
    const std::uint32_t start = narrowing_.clock();
    for (DraftNode* source : sources) {
      for (unsigned i = 0; i < result->type_count; ++i) {
        const unsigned replaced = i < order.size() ? order[i] : i;
        if (replaced >= source->type_count) continue;
        narrowing_.equate({source, replaced}, {result, i}, {Cause::kReplacement});
      }
    }
    has_source_changed =
        std::ranges::any_of(sources, [&](const DraftNode* it) { return it->changed_at > start; });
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
      // Both may fail, and compilers differ in the order of arguments.
      const DraftValue first = value_of(leader->nodes.front());
      narrowing_.follow(value_of(node), first, {Cause::kSameName});
    }
  }
  for (std::size_t i = 1; i < group.nodes.size(); ++i) {
    const DraftValue later = value_of(group.nodes[i]);
    narrowing_.equate(value_of(group.nodes[i - 1]), later, {Cause::kSameName});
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
