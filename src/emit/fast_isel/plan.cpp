#include "emit/fast_isel/plan.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "model/instructions/instruction_set.h"
#include "model/patterns/mode_copier.h"
#include "model/patterns/patterns.h"
#include "model/patterns/selection_fields.h"
#include "model/registers/register_classes.h"
#include "model/target.h"

namespace tablewright::fast_isel {
namespace {

using Kind = Argument::Kind;

constexpr Mistake kDropsOperand{"the call for a constant drops an operand"};

bool is_operator(const TypedNode& node, std::string_view name) {
  return !node.is_leaf() && node.is(name);
}

bool is_constant(const TypedNode& node) {
  return is_operator(node, "imm") || is_operator(node, "fpimm");
}

/// A `fastEmit_` function does not compare its operands.
bool repeats_operand(const TypedNode& source) {
  return source.operand_count == 2 && !source.operand(0).name.empty() &&
         source.operand(0).name == source.operand(1).name;
}

bool is_instruction(const TypedNode* node) {
  return !node->is_leaf() && node->kind() == TermKind::kInstruction;
}

/// Whether `FastISel` has a `fastEmit_` function for it.
bool is_supported(const Signature& it) {
  return it.size() < 2 ||
         (it.size() == 2 && it[0].kind == Kind::kRegister && it[1].kind != Kind::kFloat);
}

bool contains(const RegisterClass& super, const RegisterClass& sub) {
  return super.sub_classes.contains(sub.id);
}

/// What the generated functions switch on.
auto key_of(const Rule& it) {
  return std::tie(it.signature, it.opcode, it.type->number, it.result_type->number);
}

/// Picks out the patterns that are simple enough.
class RuleReader {
 public:
  RuleReader(const Target& target, std::vector<IntegerTest>& tests)
      : target_(target),
        patterns_(target.part<Patterns>()),
        classes_(target.part<RegisterClasses>()),
        fields_(target.records()),
        tests_(tests) {}

  std::optional<Rule> read(const Pattern& pattern) {
    const TypedNode& source = *pattern.source;
    const TypedNode& result = *pattern.result;
    if (!is_one_instruction(result) || !is_one_operation(source)) return std::nullopt;
    const Instruction& instruction = *result.term->instruction;
    const bool extracts = instruction.name == "EXTRACT_SUBREG";
    const RegisterClass* result_class =
        extracts ? nullptr : class_of(patterns_.term(*instruction.operands->operands[0].type));
    const std::string sub_register = extracts ? extracted_index(result) : "";
    if (result_class == nullptr && sub_register.empty()) return std::nullopt;

    const MachineType* result_type =
        source.type_count > 0 ? &source.type() : patterns_.types().find("isVoid");
    const MachineType* type = source.operand_count > 0 ? &source.operand(0).type() : result_type;
    if (result_type == nullptr) return std::nullopt;
    // Tests are numbered here, and so are written even if their rule is dropped below.
    std::optional<Signature> signature = read_signature(source, *type, result_class);
    if (!signature || !is_supported(*signature)) return std::nullopt;
    const bool passes_all = is_constant(source)
                                ? result.operand_count == 1 && result.operand(0).name == source.name
                                : passes_operands_in_order(source, result, extracts);
    if (!passes_all && !(is_constant(source) && target_.repeats(kDropsOperand)))
      return std::nullopt;
    if (repeats_operand(source)) return std::nullopt;

    std::vector<std::string> fixed_registers(signature->size());
    for (unsigned i = 0; i < source.operand_count && !is_constant(source); ++i) {
      const TypedNode& it = source.operand(i);
      if (it.kind() == TermKind::kRegister) fixed_registers[i] = enumerator_of(*it.record());
    }
    return Rule{.record = pattern.record,
                .signature = std::move(*signature),
                .opcode = source.term->sd_node->opcode,
                .type = type,
                .result_type = result_type,
                .complexity = pattern.complexity,
                .condition = pattern.condition->code,
                .instruction = instruction.name,
                .result_class = extracts ? "" : std::string_view(result_class->name),
                .sub_register = sub_register,
                .fixed_registers = std::move(fixed_registers)};
  }

 private:
  static bool is_one_instruction(const TypedNode& result) {
    if (!is_instruction(&result)) return false;
    const Instruction& instruction = *result.term->instruction;
    return !instruction.operands->operands.empty() &&
           !instruction.has(InstructionFlag::kFastISelShouldIgnore) &&
           std::ranges::none_of(result.operands(), is_instruction);
  }

  static bool is_one_operation(const TypedNode& source) {
    return !source.is_leaf() && source.term->sd_node != nullptr && source.type_count <= 1 &&
           source.predicates().empty() &&
           (source.operand_count == 0 || source.operand(0).type_count > 0);
  }

  /// Empty if a transform computes it.
  static std::string extracted_index(const TypedNode& result) {
    if (result.operand_count < 2 || !result.operand(1).is_leaf()) return "";
    const TypedNode& index = result.operand(1);
    if (index.kind() == TermKind::kNumber) return std::to_string(index.number);
    return index.kind() == TermKind::kSubRegisterIndex ? qualified_name(*index.record()) : "";
  }

  std::optional<Signature> read_signature(const TypedNode& source, const MachineType& type,
                                          const RegisterClass* result_class) {
    if (is_constant(source)) return Signature{{source.is("imm") ? Kind::kInteger : Kind::kFloat}};
    Signature signature;
    const RegisterClass* first_class = nullptr;
    for (const TypedNode* operand : source.operands()) {
      if (is_operator(*operand, "imm")) {
        const std::optional<unsigned> test = test_of(*operand);
        if (!test) return std::nullopt;
        signature.push_back({Kind::kInteger, *test});
        continue;
      }
      if (!operand->predicates().empty() || operand->type_count != 1) return std::nullopt;
      if (is_operator(*operand, "fpimm")) {
        signature.push_back({Kind::kFloat});
        continue;
      }
      // The caller gives one type for all registers.
      if (!operand->is_leaf() || &operand->type() != &type) return std::nullopt;
      const RegisterClass* own = class_of_operand(*operand, result_class);
      if (first_class == nullptr) first_class = own;
      if (own == nullptr || !contains(*first_class, *own)) return std::nullopt;
      signature.push_back({Kind::kRegister});
    }
    return signature;
  }

  /// As `Argument::test`. Nothing if FastISel cannot call the predicate, or should not.
  std::optional<unsigned> test_of(const TypedNode& integer) {
    if (integer.predicates().empty()) return 0;
    const NodePredicate& predicate = *integer.predicates().front().predicate;
    if (integer.predicates().size() > 1 || !predicate.is_on_immediate() ||
        predicate.uses_operands || fields_.is_hidden_from_fast_isel(*predicate.record)) {
      return std::nullopt;
    }
    const auto [found, is_new] = test_numbers_.try_emplace(&predicate, tests_.size() + 1);
    if (is_new) {
      const bool has_type = !predicate.trees.empty() && predicate.trees.front()->type_count > 0;
      tests_.push_back({predicate.function_name(), predicate.immediate_code,
                        has_type ? &predicate.trees.front()->type() : &integer.type()});
    }
    return found->second;
  }

  const RegisterClass* class_of(const Term& term) const {
    return term.register_class != nullptr ? classes_.find(*term.register_class) : nullptr;
  }

  const RegisterClass* class_of_operand(const TypedNode& leaf,
                                        const RegisterClass* result_class) const {
    if (leaf.kind() == TermKind::kValueType) return result_class;
    if (leaf.kind() != TermKind::kRegister) return class_of(*leaf.term);
    return widest_class(target_.part<Registers>().get(*leaf.record(), *leaf.record()).number);
  }

  /// Null unless the classes that have the register agree on their types, and each is inside or
  /// around the widest before it.
  const RegisterClass* widest_class(RegisterNumber number) const {
    const RegisterClass* widest = nullptr;
    for (const RegisterClass& it : classes_.all()) {
      if (!it.members.contains(number)) continue;
      if (widest != nullptr && it.traits.types != widest->traits.types) return nullptr;
      if (widest == nullptr || contains(it, *widest)) widest = &it;
      if (!contains(*widest, it)) return nullptr;
    }
    return widest;
  }

  /// Fixed registers are no operands of the instruction, and an extraction adds its index.
  static bool passes_operands_in_order(const TypedNode& source, const TypedNode& result,
                                       bool extracts) {
    unsigned used = 0;
    for (const TypedNode* operand : source.operands()) {
      if (operand->kind() == TermKind::kRegister) continue;
      if (used == result.operand_count || result.operand(used++).name != operand->name) {
        return false;
      }
    }
    return extracts || used == result.operand_count;
  }

  const Target& target_;
  const Patterns& patterns_;
  const RegisterClasses& classes_;
  const SelectionFields fields_;
  std::vector<IntegerTest>& tests_;
  std::map<const NodePredicate*, unsigned> test_numbers_;
};

/// `rules` are in the order of their patterns.
void report_duplicates(const std::vector<Rule>& rules, Diagnostics& diagnostics) {
  const auto before = [](const Rule* a, const Rule* b) {
    return std::tuple_cat(key_of(*a), std::tie(a->condition)) <
           std::tuple_cat(key_of(*b), std::tie(b->condition));
  };
  std::set<const Rule*, decltype(before)> seen;
  for (const Rule& rule : rules) {
    const auto [first, is_new] = seen.insert(&rule);
    if (is_new) continue;
    diagnostics.report(
        rule.record
            ->error(
                "fast-isel-ambiguous",
                "FastISel cannot choose between '{}' and '{}' for {} on {}: their patterns have "
                "the same predicates; set FastISelShouldIgnore on one instruction",
                rule.instruction, (*first)->instruction, rule.opcode, rule.type->name)
            .note((*first)->record->where, "the other pattern is here"));
  }
}

/// `rules` are in the order in which they are tried.
void report_unreachable(const std::vector<Rule>& rules, Diagnostics& diagnostics) {
  for (std::size_t i = 1; i < rules.size(); ++i) {
    const Rule& first = rules[i - 1];
    const Rule& hidden = rules[i];
    if (!first.condition.empty() || hidden.condition.empty() || key_of(first) != key_of(hidden)) {
      continue;
    }
    diagnostics.report(
        hidden.record
            ->error(
                "fast-isel-unreachable",
                "FastISel would never choose '{}' for {} on {}, since it tries '{}' first, which "
                "has no predicates; give this pattern a higher AddedComplexity",
                hidden.instruction, hidden.opcode, hidden.type->name, first.instruction)
            .note(first.record->where, "the other pattern is here"));
  }
}

}  // namespace

Plan make_plan(const Target& target, Diagnostics& diagnostics) {
  const auto& patterns = target.part<Patterns>();
  Plan plan{target.part<TargetDefinition>().name,
            target.release(),
            target.part<InstructionSet>().name_space(),
            {},
            {}};
  RuleReader reader(target, plan.tests);
  ModeCopier in_its_mode(target.part<TypeSetTable>());
  for (const Pattern& listed : patterns.all()) {
    std::optional<Rule> rule = reader.read(in_its_mode(listed));
    if (rule) plan.rules.push_back(std::move(*rule));
  }
  report_duplicates(plan.rules, diagnostics);

  // Of equally complex patterns, the last is tried first (tests/cases/fast_isel/rules.td).
  std::ranges::reverse(plan.rules);
  std::ranges::stable_sort(plan.rules, [](const Rule& a, const Rule& b) {
    return key_of(a) != key_of(b) ? key_of(a) < key_of(b) : a.complexity > b.complexity;
  });
  report_unreachable(plan.rules, diagnostics);
  return plan;
}

}  // namespace tablewright::fast_isel
