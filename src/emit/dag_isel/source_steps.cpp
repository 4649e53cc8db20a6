// The steps that match a source visit its tree from the root down. At each node come, in this
// order: its name, its opcode or value, its operands, its predicates, and those of its types that
// do not follow from earlier checks. The subtarget and the complex patterns come after the whole
// tree.
#include <absl/container/inlined_vector.h>

#include <algorithm>
#include <bit>
#include <optional>

#include "emit/dag_isel/build.h"

namespace tablewright::dag_isel {
namespace {

using enum StepKind;
using Place = KnownTypes::Place;

constexpr Mistake kGlueUncounted{"a glued node's slot is not counted"};
constexpr Mistake kOperandsOfAnother{"a predicate gets another pattern's operands"};

/// For `and` and `or` with a constant. The combiner drops bits of a mask that it knows not to
/// matter, so such a mask has a check of its own, which allows for that.
std::optional<StepKind> mask_check(const TypedNode& node) {
  if ((!node.is("and") && !node.is("or")) || node.operand_count < 2) return std::nullopt;
  const TypedNode& mask = node.operand(1);
  // A mask with one bit in its low half is compared as any number is, which only matches less.
  if (mask.kind() != TermKind::kNumber ||
      std::has_single_bit(static_cast<std::uint32_t>(mask.number)) || !mask.predicates().empty() ||
      !node.predicates().empty()) {
    return std::nullopt;
  }
  return node.is("and") ? kCheckAndMask : kCheckOrMask;
}

/// LLVM compares it with a constant's signed value, so 0xffff must be -1 in an `i16`. Narrower ones
/// stay as written, since LLVM's targets have patterns that would otherwise come to life.
std::int64_t matched_number(std::int64_t number, const MachineType& type) {
  const bool is_unsigned = type.size > 8 && type.size < 64 && number >> type.size == 0;
  return is_unsigned ? sign_extended(number, type) : number;
}

/// Whether a path other than through its one operand may lead from the root to that operand.
bool has_other_inputs(const TypedNode& root) {
  const TypedSdNode& node = *root.term->sd_node;
  return root.is("intrinsic_void") || root.is("intrinsic_w_chain") ||
         root.is("intrinsic_wo_chain") || node.operand_count > 1 ||
         node.properties.has(NodeProperty::kHasChain) ||
         node.properties.has(NodeProperty::kInGlue) ||
         node.properties.has(NodeProperty::kOptInGlue);
}

class SourceSteps {
 public:
  SourceSteps(Context& context, Draft& draft)
      : context_(context), operands_(context.operands), draft_(draft), pattern_(*draft.pattern) {}

  void add_all() {
    visit(*pattern_.source, context_.known_types.start(pattern_), 0);
    if (!pattern_.condition->code.empty()) {
      add({kCheckCondition, 0, operands_.condition(*pattern_.condition, *pattern_.record)});
    }
    for (const ComplexUse& use : complex_uses_) call(use);
  }

 private:
  struct ComplexUse {
    const TypedNode* node;
    std::uint32_t slot;
  };

  void visit(const TypedNode& node, Place place, unsigned depth) {
    absl::InlinedVector<std::uint32_t, 4> open_results;
    for (unsigned i = 0; i < node.type_count; ++i) {
      if (context_.known_types.check(place, i)) open_results.push_back(i);
    }
    if (!bind_names(node)) return;

    if (node.kind() == TermKind::kComplexPattern) {
      visit_complex(node);
    } else if (node.is_leaf()) {
      visit_leaf(node, depth == 0);
    } else {
      visit_operator(node, place, depth);
    }
    for (const PredicateCall& it : node.predicates()) check_predicate(it);
    for (const std::uint32_t i : open_results) {
      add({kCheckType, draft_.fitting(i, "number of a result"),
           operands_.type(*node.type_sets()[i])});
    }
  }

  /// False if a name of the node is bound already, to one that asks no less. It is then enough that
  /// the values are the same.
  bool bind_names(const TypedNode& node) {
    if (node.name.empty() && node.predicate_operands().empty()) return true;
    const auto for_each_name = [&](auto use) {
      if (!node.name.empty()) use(node.name, nullptr);
      for (const PredicateOperand& it : node.predicate_operands()) use(it.name, it.scope);
    };
    const Draft::Variable* earlier = nullptr;
    for_each_name([&](std::string_view name, const OperandScope* scope) {
      if (earlier == nullptr) earlier = find_variable(draft_.variables, name, scope);
    });
    const bool is_new = earlier == nullptr;
    const std::uint32_t slot = is_new ? draft_.fill_slot({kRecord}) : earlier->slot;
    const bool needs_visit = is_new || !earlier->node->implies(node);
    const TypedNode* matched = needs_visit ? &node : earlier->node;
    if (!is_new) add({kCheckSame, 0, draft_.near(slot)});
    for_each_name([&](std::string_view name, const OperandScope* scope) {
      draft_.variables.push_back({scope, name, slot, matched});
    });
    return needs_visit;
  }

  /// At the root a constant also has its opcode checked, so that it can be a case of the switch.
  void visit_leaf(const TypedNode& node, bool is_root) {
    switch (node.kind()) {
      case TermKind::kNumber:
        if (is_root) check_opcode("imm");
        return check_number(node);
      case TermKind::kAllOnes:
      case TermKind::kAllZeros:
        if (is_root) check_opcode(is_scalable(node) ? "splat_vector" : "build_vector");
        return add({node.kind() == TermKind::kAllOnes ? kCheckAllOnes : kCheckAllZeros});
      case TermKind::kValueType:
        // With a name it is any value of that type. Without, it is the type, as in `sext_inreg`.
        if (node.name.empty()) add({kCheckTypeOperand, 0, named_type(node)});
        return;
      case TermKind::kCondCode:
        return add({kCheckCondCode, 0, operands_.name(node.term->name)});
      case TermKind::kRegister:
        return draft_.register_inputs.push_back({node.record(), draft_.fill_slot({kRecord})});
      case TermKind::kRegisterOperand:
        // It is one register in each mode, and no step can check that.
        if (node.term->is_register_by_mode) fail_to_match(node);
        return;
      case TermKind::kUnset:
      case TermKind::kRegisterClass:
      case TermKind::kRegisterClassByMode:
      case TermKind::kPointerClass:
      case TermKind::kSubRegisterIndex:
      case TermKind::kSourceValue:
        return;
      default:
        fail_to_match(node);
    }
  }

  void check_number(const TypedNode& leaf) {
    const MachineTypes& types = context_.patterns.types();
    const auto check = [&](std::int64_t value) {
      add({kCheckInteger, 0, operands_.integer(value)});
    };
    const Type& type = operands_.described(operands_.type(*leaf.type_sets().front()));
    if (!type.depends_on_mode) return check(matched_number(leaf.number, leaf.type()));
    if (const unsigned own = draft_.mode ? type.number_in(*draft_.mode) : 0; own != 0) {
      check(matched_number(leaf.number, types[own]));
      return add({kCheckType, 0, own});
    }
    for (const auto& [mode, own] : type.choices) {
      if (matched_number(leaf.number, types[own]) != leaf.number) draft_.narrow_modes.insert(mode);
    }
    check(leaf.number);
  }

  bool is_scalable(const TypedNode& node) const {
    return may_be(node, &MachineType::is_scalable, context_.patterns.types());
  }

  unsigned named_type(const TypedNode& node) const {
    if (node.term->type == nullptr) fail_to_match(node);
    return node.term->type->number;
  }

  void visit_operator(const TypedNode& node, Place place, unsigned depth) {
    if (node.term->sd_node == nullptr) fail_to_match(node);
    const Step opcode = operands_.opcode_check(*node.term->sd_node);
    if (const std::optional<StepKind> check = mask_check(node)) {
      if (depth == 0) add(opcode);
      add({*check, 0, operands_.integer(node.operand(1).number)});
      return visit_operand(node, place, depth, 0, 0);
    }

    add(opcode);
    if (node.has(NodeProperty::kMemOperand)) add({kRecordMemory});
    const bool has_chain = node.has(NodeProperty::kHasChain);
    if (has_chain) {
      draft_.chains.push_back(draft_.fill_slot({kRecord}));
      // Folding it would make a cycle if the root also depends on it by another path.
      if (depth > 1 || (depth == 1 && has_other_inputs(*pattern_.source))) add({kCheckFoldable});
    }
    if (depth > 0 && node.has(NodeProperty::kOutGlue)) {
      add({kRecord});
      if (!context_.target.repeats(kGlueUncounted)) ++draft_.slot_count;
    }
    if (node.has(NodeProperty::kInGlue) || node.has(NodeProperty::kOptInGlue)) add({kCaptureGlue});
    // A chain is the first child, and patterns leave it out.
    for (unsigned i = 0; i < node.operand_count; ++i) {
      visit_operand(node, place, depth, i, has_chain ? i + 1 : i);
    }
  }

  void visit_operand(const TypedNode& node, Place place, unsigned depth, unsigned operand,
                     unsigned child) {
    add({kMoveToChild, draft_.fitting(child, "place of an operand")});
    visit(node.operand(operand), context_.known_types.operand(place, operand), depth + 1);
    add({kMoveToParent});
  }

  /// It only records the value. The call comes last, since it is slow and hard to share.
  void visit_complex(const TypedNode& node) {
    if (node.is_leaf()) {
      if (node.name.empty()) {
        fail(pattern_.record->error("complex-pattern-unnamed",
                                    "the complex pattern '{0}' needs a name for its results, as in "
                                    "'{0}:$x'",
                                    node.term->name));
      }
      return complex_uses_.push_back({&node, find_variable(draft_.variables, node.name)->slot});
    }
    // One with operands is known by their names.
    const auto earlier = std::ranges::find_if(complex_uses_, [&](const ComplexUse& it) {
      return it.node->term == node.term && !it.node->is_leaf() &&
             std::ranges::equal(it.node->operands(), node.operands(), {}, &TypedNode::name,
                                &TypedNode::name);
    });
    if (earlier != complex_uses_.end()) return add({kCheckSame, 0, draft_.near(earlier->slot)});
    complex_uses_.push_back({&node, draft_.fill_slot({kRecord})});
  }

  void call(const ComplexUse& use) {
    const TypedComplexPattern& callee = *use.node->term->complex;
    std::uint32_t next = draft_.slot_count;
    if (use.node->is_leaf()) draft_.complex_results.push_back({nullptr, use.node->name, next});
    for (const TypedNode* operand : use.node->operands()) {
      draft_.complex_results.push_back({nullptr, operand->name, next});
      next += operand->slot_count();
    }
    const bool has_chain = callee.properties.has(NodeProperty::kHasChain);
    const std::uint32_t count =
        draft_.fitting(callee.operand_count, "number of results of a complex pattern") +
        (has_chain ? 1 : 0);
    add({kCheckComplex, draft_.near(use.slot), operands_.complex_pattern(callee), count});
    draft_.slot_count += count;
    if (has_chain) draft_.chains.push_back(draft_.slot_count - 1);
  }

  void check_predicate(const PredicateCall& call) {
    const NodePredicate& predicate = *call.predicate;
    if (!predicate.binds_selection_dag()) return;
    if (!predicate.uses_operands) return add({kCheckPredicate, 0, operands_.predicate(predicate)});
    absl::InlinedVector<std::uint32_t, 8> slots;
    for (const std::string_view name : predicate.operands) {
      const Draft::Variable* variable = find_variable(draft_.variables, name, call.scope);
      if (variable == nullptr) {
        fail(pattern_.record
                 ->error("operand-not-recorded",
                         "the predicate of '{}' reads '${}', which this pattern does not visit",
                         predicate.name, name)
                 .note(predicate.record->where, "the fragment is here"));
      }
      slots.push_back(draft_.near(variable->slot));
    }
    draft_.fitting(slots.size(), "number of operands of a predicate");
    const std::uint32_t list = operands_.list(slots);
    std::size_t which = operands_.predicate_slots(predicate, list);
    if (which > 1 && context_.target.repeats(kOperandsOfAnother)) which = 1;
    draft_.require_at_most(UINT16_MAX, which,
                           "lists of operands for one predicate, with the others");
    add({kCheckPredicate, static_cast<std::uint16_t>(which), operands_.predicate(predicate), list});
  }

  void check_opcode(std::string_view node) {
    add(operands_.opcode_check(context_.patterns.sd_node(node)));
  }

  [[noreturn]] void fail_to_match(const TypedNode& node) const {
    fail(pattern_.record->error("cannot-match", "'{}' is nothing that a selector can look for",
                                node.term->name));
  }

  void add(const Step& step) { draft_.add(step); }

  Context& context_;
  Operands& operands_;
  Draft& draft_;
  const Pattern& pattern_;
  absl::InlinedVector<ComplexUse, 4> complex_uses_;
};

}  // namespace

void add_source_steps(Context& context, Draft& draft) { SourceSteps(context, draft).add_all(); }

}  // namespace tablewright::dag_isel
