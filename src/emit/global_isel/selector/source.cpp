// What a pattern matches, as checks on generic instructions. A node with operands becomes an
// instruction whose operands are the node's values and then its operands; a leaf becomes checks on
// one operand.
#include <algorithm>

#include "emit/global_isel/selector/draft.h"
#include "emit/global_isel/table/executor.h"
#include "model/ir/intrinsics.h"

namespace tablewright::selector {
namespace {

using gisel::InstructionMatch;
using gisel::OperandMatch;
using Form = GenericOpcode::Form;

/// Before, whether an access is atomic is checked after the node's predicates.
constexpr Releases kOrderingComesFirst = after(kLlvm19);
/// Before, a type as an operand is taken only where the instruction has a number.
constexpr Releases kWidthsAnywhere = after(kLlvm19);
constexpr Releases kMatchesMetadata = after(kLlvm22);

/// What a generic instruction takes at some place. SelectionDAG tells none from an integer.
struct Place {
  bool is_pointer = false;
  /// A number in the instruction itself, and not in a register.
  bool is_immediate = false;
  bool takes_any_content = false;
};

/// Null unless a load or a store has an opcode of its own for how it changes its value.
const GenericOpcode* converting_opcode(const NodeCounterpart& choices, const TypedNode& node,
                                       const Patterns& patterns) {
  const GenericOpcode* for_floats = nullptr;
  for (const PredicateCall& call : node.predicates()) {
    using enum NodePredicate::Test;
    const NodePredicate& it = *call.predicate;
    if (!it.is_on_memory()) continue;
    if (it.has(kSignExtending) && choices.if_sign_extending) return choices.if_sign_extending;
    if (it.has(kZeroExtending) && choices.if_zero_extending) return choices.if_zero_extending;
    if (it.has(kAnyExtending)) for_floats = choices.if_float_extending;
    if (it.has(kTruncating)) for_floats = choices.if_float_truncating;
    if (for_floats == nullptr || it.memory_type == nullptr) continue;
    const MachineType* in_memory = patterns.term(*it.memory_type).type;
    if (in_memory != nullptr && in_memory->is_float) return for_floats;
  }
  return nullptr;
}

const GenericOpcode& choose_opcode(const NodeCounterpart& choices, const TypedNode& node,
                                   const Patterns& patterns) {
  if (choices.if_float != nullptr && node.operand_count > 0 && node.operand(0).type_count > 0 &&
      node.operand(0).type().is_float) {
    return *choices.if_float;
  }
  const Intrinsic* intrinsic = node.term->intrinsic;
  if (choices.if_convergent != nullptr && intrinsic != nullptr &&
      intrinsic->has(IntrinsicFlag::kConvergent)) {
    return *choices.if_convergent;
  }
  const GenericOpcode* converting = converting_opcode(choices, node, patterns);
  return converting != nullptr ? *converting : *choices.usual;
}

void check_access(NodeCounterpart::Access access, InstructionMatch& match) {
  if (access == NodeCounterpart::Access::kPlain) {
    match.check_atomic_ordering("NotAtomic");
  } else if (access == NodeCounterpart::Access::kAtomic) {
    match.check_atomic_ordering("Unordered", InstructionMatch::Ordering::kOrStronger);
  }
}

bool is_complex_with_parts(const TypedNode& node) {
  return !node.is_leaf() && node.kind() == TermKind::kComplexPattern;
}

/// Two uses of a complex pattern whose parts have the same names are one operand.
std::string name_of_whole(const TypedNode& complex) {
  std::string name(complex.term->name);
  for (const TypedNode* part : complex.operands()) name.append(":").append(part->name);
  return name;
}

class SourceImport {
 public:
  explicit SourceImport(Draft& draft)
      : draft_(draft),
        importer_(draft.importer),
        counterparts_(importer_.counterparts),
        rule_(draft.rule),
        release_(importer_.target.release()) {}

  MaybeSkip all(const TypedNode& source) {
    if (const MaybeSkip skip = root(source)) return skip;
    for (const OperandReader& it : operand_readers_) {
      if (it.awaited.empty()) continue;
      return Skip{Cause::kHiddenOperand, it.call.predicate->name};
    }
    return std::nullopt;
  }

 private:
  /// A predicate whose C++ reads the operands of its fragment.
  struct OperandReader {
    PredicateCall call;
    gisel::CodePredicate check;
    /// The names of those that are yet to be met.
    std::vector<std::string_view> awaited;
  };

  MaybeSkip root(const TypedNode& node) {
    if (!node.is_leaf()) return instruction(node, rule_.root());
    if (node.kind() != TermKind::kNumber) return Skip{Cause::kLeafAtRoot, subject_of(node)};
    InstructionMatch& match = rule_.root();
    match.check_opcode(counterparts_.constant);
    if (const MaybeSkip skip = values(node, nullptr, match)) return skip;
    if (const MaybeSkip skip = predicates(node, nullptr, match)) return skip;
    match.add_operand(node.type_count, node.name).check_literal(node.number);
    return std::nullopt;
  }

  /// A fragment's `GIIgnoreCopies` holds for the tree that it stands for.
  MaybeSkip instruction(const TypedNode& node, InstructionMatch& match) {
    const bool outside = rule_.ignores_copies;
    if (const Record* flags = node.instruction_flags()) {
      rule_.ignores_copies = counterparts_.ignores_copies(*flags).value_or(outside);
    }
    const MaybeSkip skip = opcode_and_operands(node, match);
    rule_.ignores_copies = outside;
    return skip;
  }

  MaybeSkip opcode_and_operands(const TypedNode& node, InstructionMatch& match) {
    const NodeCounterpart* counterpart = counterparts_.of_node(*node.record());
    if (counterpart == nullptr) {
      return Skip{is_complex_with_parts(node) ? Cause::kLeafAtRoot : Cause::kUnmappedNode,
                  subject_of(node)};
    }
    const GenericOpcode& opcode = choose_opcode(*counterpart, node, importer_.patterns);
    match.check_opcode(*opcode.instruction);
    const bool is_ordering_first = kOrderingComesFirst.has(release_);
    if (is_ordering_first) check_access(counterpart->access, match);
    if (const MaybeSkip skip = values(node, &opcode, match)) return skip;
    if (const MaybeSkip skip = predicates(node, counterpart, match)) return skip;
    if (!is_ordering_first) check_access(counterpart->access, match);
    switch (opcode.form) {
      case Form::kConstant:
      case Form::kNamedConstant:
        match.add_operand(node.type_count, opcode.form == Form::kConstant ? "" : node.name);
        return std::nullopt;
      case Form::kIntegerComparison:
      case Form::kFloatComparison:
        return comparison(node, opcode, match);
      case Form::kIntrinsic:
        return intrinsic_call(node, opcode, match);
      case Form::kSaturating:
        return saturation(node, opcode, match);
      case Form::kPlain:
        break;
    }
    return inputs(node.operands(), opcode, node.type_count, match);
  }

  /// Without an opcode they are plain values.
  MaybeSkip values(const TypedNode& node, const GenericOpcode* opcode,
                   InstructionMatch& match) const {
    for (unsigned i = 0; i < node.type_count; ++i) {
      Place place;
      if (opcode != nullptr) {
        place = {.is_pointer = opcode->pointer_outputs.contains(i),
                 .takes_any_content = opcode->takes_any_content};
      }
      const MaybeSkip skip = check_type(*node.type_sets()[i], place, match.add_operand(i, ""));
      if (skip) return skip;
    }
    return std::nullopt;
  }

  MaybeSkip check_type(const TypeSet& types, Place place, OperandMatch& match) const {
    if (place.is_pointer && (types.first->is("iPTR") || types.first->is("cPTR"))) {
      match.check_pointer(0);
      return std::nullopt;
    }
    if (kMatchesMetadata.has(release_) && types.first->is("Metadata")) return std::nullopt;
    const std::optional<gisel::LowLevelType> type = importer_.low_level_type(types);
    if (!type) return Skip{Cause::kUnsupportedType, types.text};
    if (place.is_pointer) {
      match.check_pointer(type->bits());
    } else if (types.address_space) {
      match.check_type(gisel::LowLevelType::pointer(*types.address_space, type->bits()));
    } else if (place.takes_any_content && importer_.has_extended_types) {
      match.check_type_shape(*type);
    } else {
      match.check_type(*type);
    }
    return std::nullopt;
  }

  MaybeSkip predicates(const TypedNode& node, const NodeCounterpart* counterpart,
                       InstructionMatch& match) {
    for (const PredicateCall& call : node.predicates()) {
      const NodePredicate& it = *call.predicate;
      if (const MaybeSkip skip = check_predicate(importer_, it, counterpart, match)) return skip;
      if (it.is_on_immediate() || it.global_isel_code.empty()) continue;
      using enum gisel::Reliance;
      const gisel::CodePredicate check = match.check_code_predicate(
          enumerator_of(it), relies_on_operands(it) ? kOperandChecks : kNone);
      if (it.uses_operands) operand_readers_.push_back({call, check, it.operands});
    }
    for (const PredicateCall& call : node.predicates()) {
      const MaybeSkip skip = check_further_fields(importer_, *call.predicate, counterpart, match);
      if (skip) return skip;
    }
    return std::nullopt;
  }

  static Place place_of(const GenericOpcode& opcode, unsigned input) {
    return {opcode.pointer_inputs.contains(input), opcode.immediate_inputs.contains(input),
            opcode.takes_any_content};
  }

  MaybeSkip inputs(std::span<const TypedNode* const> nodes, const GenericOpcode& opcode,
                   unsigned first_index, InstructionMatch& match) {
    for (unsigned i = 0; i < nodes.size(); ++i) {
      const MaybeSkip skip = input(*nodes[i], place_of(opcode, i), first_index + i, match);
      if (skip) return skip;
    }
    return std::nullopt;
  }

  MaybeSkip comparison(const TypedNode& node, const GenericOpcode& opcode,
                       InstructionMatch& match) {
    std::span<const TypedNode* const> operands = node.operands();
    if (operands.empty()) return Skip{Cause::kConditionCode, subject_of(node)};
    unsigned index = node.type_count;
    if (const TypedNode& code = *operands.back(); code.is_leaf()) {
      if (code.kind() != TermKind::kCondCode) return Skip{Cause::kConditionCode, subject_of(code)};
      OperandMatch& condition = match.add_operand(index++, code.name);
      remember_for_predicates(code, condition);
      const std::string_view predicate = Counterparts::comparison(*code.record(), opcode.form);
      if (!predicate.empty()) {
        condition.check_comparison(predicate);
        operands = operands.first(operands.size() - 1);
      }
    }
    return inputs(operands, opcode, index, match);
  }

  MaybeSkip saturation(const TypedNode& node, const GenericOpcode& opcode,
                       InstructionMatch& match) {
    std::span<const TypedNode* const> operands = node.operands();
    if (operands.size() == 2 && node.type_count == 1) {
      const TypedNode& width = node.operand(1);
      if (width.kind() != TermKind::kValueType || width.term->type == nullptr ||
          width.term->type->scalar->size != node.type().scalar->size) {
        return Skip{Cause::kSaturationWidth, subject_of(node)};
      }
      operands = operands.first(1);
    }
    return inputs(operands, opcode, node.type_count, match);
  }

  MaybeSkip intrinsic_call(const TypedNode& node, const GenericOpcode& opcode,
                           InstructionMatch& match) {
    const Intrinsic* intrinsic = node.term->intrinsic;
    if (intrinsic == nullptr) return Skip{Cause::kNotAnIntrinsic, subject_of(node)};
    match.add_operand(node.type_count, node.operand(0).name).check_intrinsic(*intrinsic);
    for (unsigned i = 1; i < node.operand_count; ++i) {
      Place place = place_of(opcode, i);
      place.is_pointer |= intrinsic->is_pointer(i - 1);
      place.is_immediate |= intrinsic->is_immediate(i - 1);
      const MaybeSkip skip = input(node.operand(i), place, node.type_count + i, match);
      if (skip) return skip;
    }
    return std::nullopt;
  }

  OperandMatch& add_input(const TypedNode& node, unsigned index, InstructionMatch& parent) {
    if (is_complex_with_parts(node)) return parent.add_operand(index, name_of_whole(node));
    if (node.kind() == TermKind::kRegister && node.name.empty()) {
      return parent.add_register_operand(index, *node.record());
    }
    if (node.name.empty()) return parent.add_operand(index, {});
    const auto* first = std::ranges::find_if(
        named_, [&](const TypedNode* it) { return it->name.data() == node.name.data(); });
    if (first == named_.end()) {
      named_.push_back(&node);
    } else if (const OperandMatch* same = rule_.find_operand(node.name);
               same != nullptr && !(*first)->implies(node)) {
      // This mention of the name asks for more than the first did.
      OperandMatch& match = parent.add_operand(index, {});
      match.check_same_as(*same);
      return match;
    }
    return parent.add_operand(index, node.name);
  }

  MaybeSkip input(const TypedNode& node, Place place, unsigned index, InstructionMatch& parent) {
    OperandMatch& match = add_input(node, index, parent);
    if (match.is_repeat()) {
      remember_for_predicates(node, match);
      return std::nullopt;
    }
    if (node.type_count != 1) return Skip{Cause::kValueCount, subject_of(node)};
    if (check_typeless(node, place, match)) {
      remember_for_predicates(node, match);
      return std::nullopt;
    }
    if (!place.is_immediate) {
      if (const MaybeSkip skip = check_type(*node.type_sets()[0], place, match)) return skip;
    }
    remember_for_predicates(node, match);
    if (!node.is_leaf() && !is_complex_with_parts(node)) {
      return instruction(node, *match.check_defined_by(node.name));
    }
    if (const MaybeSkip skip = leaf_predicates(node, match)) return skip;
    // A predicate stands in for the bank: a register from another is copied when it is constrained.
    if (!node.predicates().empty() && node.term->register_class != nullptr) return std::nullopt;
    return leaf(node, place, match);
  }

  /// False unless the node is one that is never in a register.
  bool check_typeless(const TypedNode& node, Place place, OperandMatch& match) const {
    if (node.is_leaf()) {
      // The `i8` of `(sext_inreg $x, i8)` is a number of bits to GlobalISel.
      const bool is_width = node.kind() == TermKind::kValueType && node.name.empty();
      if (!is_width || node.term->type == nullptr) return false;
      if (!place.is_immediate && !kWidthsAnywhere.has(release_)) return false;
      match.check_literal(node.term->type->scalar->size);
    } else if (node.is("bb")) {
      match.check_is_block();
    } else if (node.is("timm")) {
      match.check_is_immediate();
      for (const PredicateCall& call : node.predicates()) {
        if (!call.predicate->is_on_immediate()) continue;
        match.check_immediate_predicate(enumerator_of(*call.predicate));
      }
    } else {
      return false;
    }
    return true;
  }

  /// For the `Operands` of a `GISelPredicateCode`.
  void remember_for_predicates(const TypedNode& node, OperandMatch& match) {
    for (const PredicateOperand& role : node.predicate_operands()) {
      for (auto& [call, check, awaited] : operand_readers_) {
        if (call.scope != role.scope || std::erase(awaited, role.name) == 0) continue;
        const std::vector<std::string_view>& names = call.predicate->operands;
        match.remember(check, std::ranges::find(names, role.name) - names.begin(),
                       role.unique_name());
      }
    }
  }

  MaybeSkip complex_pattern(const TypedNode& node, OperandMatch& match) {
    const Record* matcher = counterparts_.of_complex_pattern(*node.record());
    if (matcher == nullptr) return Skip{Cause::kUnmappedComplexPattern, subject_of(node)};
    const unsigned renderer = renderer_count_++;
    match.check_complex_pattern(*matcher, renderer);
    if (node.is_leaf()) return std::nullopt;
    const std::string whole = name_of_whole(node);
    for (unsigned i = 0; i < node.operand_count; ++i) {
      const std::string_view name = node.operand(i).name;
      if (name.empty()) continue;
      if (const ComplexPart* known = draft_.find_part(name); known == nullptr) {
        draft_.complex_parts.push_back({name, renderer, i, whole});
      } else if (known->whole != whole) {
        return Skip{Cause::kSharedComplexPart, name};
      }
    }
    return std::nullopt;
  }

  MaybeSkip leaf_predicates(const TypedNode& node, OperandMatch& match) const {
    for (const PredicateCall& call : node.predicates()) {
      if (!gisel::kOperandPredicates.has(release_)) {
        return Skip{Cause::kNewerRelease, call.predicate->name};
      }
      if (!call.predicate->global_isel_leaf_code) {
        return Skip{Cause::kLeafPredicateWithoutCode, call.predicate->name};
      }
      match.check_leaf_predicate(enumerator_of(*call.predicate));
    }
    return std::nullopt;
  }

  MaybeSkip leaf(const TypedNode& node, Place place, OperandMatch& match) {
    switch (node.kind()) {
      case TermKind::kNumber:
        place.is_immediate ? match.check_literal(node.number) : match.check_constant(node.number);
        return std::nullopt;
      case TermKind::kRegisterOperand:
        if (node.term->is_register_by_mode) return Skip{Cause::kUnsupportedLeaf, subject_of(node)};
        [[fallthrough]];
      case TermKind::kRegisterClass:
      case TermKind::kRegisterClassByMode:
        return check_bank(node, importer_.classes.bank_of(*node.term), match);
      case TermKind::kRegister:
        return check_bank(node, importer_.classes.of_register(*node.record(), node.type()), match);
      case TermKind::kComplexPattern:
        return complex_pattern(node, match);
      case TermKind::kAllOnes:
      case TermKind::kAllZeros:
        return splat(node, *match.check_defined_by(node.name, /*counts_operands=*/false));
      case TermKind::kValueType:
      case TermKind::kSourceValue:
        return std::nullopt;
      default:
        return Skip{Cause::kUnsupportedLeaf, subject_of(node)};
    }
  }

  static MaybeSkip check_bank(const TypedNode& node, const RegisterClass* of, OperandMatch& match) {
    if (of == nullptr) return Skip{Cause::kUnknownClass, subject_of(node)};
    match.check_register_bank(*of);
    return std::nullopt;
  }

  MaybeSkip splat(const TypedNode& node, InstructionMatch& match) const {
    match.check_either_opcode(counterparts_.build_vector, counterparts_.truncating_build_vector);
    if (const MaybeSkip skip = values(node, nullptr, match)) return skip;
    node.kind() == TermKind::kAllOnes ? match.check_all_ones() : match.check_all_zeros();
    return std::nullopt;
  }

  Draft& draft_;
  Importer& importer_;
  const Counterparts& counterparts_;
  gisel::RuleBuilder& rule_;
  Release release_;
  unsigned renderer_count_ = 0;
  std::vector<OperandReader> operand_readers_;
  /// The first operand of each name.
  absl::InlinedVector<const TypedNode*, 12> named_;
};

}  // namespace

MaybeSkip import_source(Draft& draft, const TypedNode& source) {
  return SourceImport(draft).all(source);
}

}  // namespace tablewright::selector
