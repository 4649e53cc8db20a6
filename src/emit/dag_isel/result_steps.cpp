// The steps that build a result go from its leaves up. Each leaves its values in new slots, and the
// last says which of those replace the values of the matched node.
#include <absl/container/inlined_vector.h>

#include <algorithm>

#include "emit/dag_isel/build.h"
#include "model/instructions/instruction_set.h"
#include "model/registers/register_classes.h"
#include "model/target.h"

namespace tablewright::dag_isel {
namespace {

using enum StepKind;
using Numbers = absl::InlinedVector<std::uint32_t, 16>;

/// The table holds a number as a value of its type has it. In other releases the selector cuts it.
constexpr Releases kNumbersAsTyped = after(kLlvm19).until(kLlvm22);

bool is_instruction(const TypedNode& node) {
  return !node.is_leaf() && node.kind() == TermKind::kInstruction;
}

class ResultSteps {
 public:
  ResultSteps(Context& context, Draft& draft)
      : context_(context),
        operands_(context.operands),
        flags_(context.patterns.flags()),
        draft_(draft),
        pattern_(*draft.pattern),
        source_(*pattern_.source) {}

  void add_all(std::uint32_t number) {
    if (!draft_.chains.empty()) {
      draft_.near(std::ranges::max(draft_.chains));
      draft_.fitting(draft_.chains.size(), "number of chains");
      add({kMergeChains, 0, operands_.list(draft_.chains)});
    }
    if (source_.tree_has(NodeProperty::kMemOperand)) {
      memory_users_ = count_memory_users(*pattern_.result);
    }
    Numbers values;
    build(*pattern_.result, values, true);

    Numbers results = values;
    for (unsigned i = 0; i < values.size(); ++i) {
      if (pattern_.result_index(i) < values.size()) results[pattern_.result_index(i)] = values[i];
    }
    results.resize(
        draft_.fitting(source_.type_count + further_registers().size(), "number of results"));
    if (can_morph(results)) {
      draft_.steps.back() = {kMorphNode, 0, draft_.steps.back().operand, number};
    } else {
      add({kComplete, 0, number, operands_.list(results)});
    }
  }

 private:
  /// Whether the last new node can take the matched node's place, value for value.
  bool can_morph(const Numbers& results) const {
    if (draft_.steps.empty() || draft_.steps.back().kind != kEmitNode) return false;
    std::uint32_t next = draft_.slot_count - draft_.steps.back().detail;
    return std::ranges::all_of(results, [&](std::uint32_t it) { return it == next++; }) &&
           (!source_.has(NodeProperty::kHasChain) || (last_flags_ & MachineNode::kChain) != 0) &&
           (!source_.has(NodeProperty::kOutGlue) || (last_flags_ & MachineNode::kGlueOut) != 0);
  }

  /// Appends the slots of the node's values.
  void build(const TypedNode& node, Numbers& slots, bool is_root = false) {
    if (!node.name.empty()) return use_variable(node, slots);
    if (node.is_leaf()) return build_leaf(node, slots);
    if (node.kind() == TermKind::kInstruction) return build_instruction(node, slots, is_root);
    if (node.kind() != TermKind::kTransform) fail_to_build(node);
    Numbers input;
    build(node.operand(0), input);
    if (input.empty()) fail_for_no_value(node.operand(0));
    slots.push_back(draft_.fill_slot(
        {kTransform, draft_.near(input.front()), operands_.transform(*node.term)}));
  }

  void use_variable(const TypedNode& node, Numbers& slots) {
    const Draft::Variable* variable = find_variable(draft_.complex_results, node.name);
    if (variable == nullptr) {
      variable = find_variable(draft_.variables, node.name);
      if (variable == nullptr) {
        fail(pattern_.record->error("operand-not-recorded",
                                    "the result uses '${}', which this pattern does not visit",
                                    node.name));
      }
      // A plain constant would be selected in its turn, into a register.
      if (!node.is_leaf() && (node.is("imm") || node.is("fpimm"))) {
        return slots.push_back(draft_.fill_slot({kConvertToTarget, draft_.near(variable->slot)}));
      }
    }
    const unsigned count = draft_.fitting(node.slot_count(), "number of operands");
    for (unsigned i = 0; i < count; ++i) slots.push_back(variable->slot + i);
  }

  void build_leaf(const TypedNode& node, Numbers& slots) {
    const auto emit = [&](StepKind kind, std::uint32_t type, std::uint32_t constant) {
      slots.push_back(draft_.fill_slot(
          {kind, draft_.fitting(draft_.widths.matcher_type, type, "type"), constant}));
    };
    switch (node.kind()) {
      case TermKind::kNumber:
        return emit(kEmitInteger, type_of(node), operands_.integer(emitted_number(node)));
      case TermKind::kRegister:
      case TermKind::kZeroRegister:
        return emit(kEmitRegister, type_of(node),
                    operands_.enumerator(*node.record(), node.kind()));
      case TermKind::kSubRegisterIndex:
        return emit(kEmitInteger, context_.id_type.number,
                    operands_.enumerator(*node.record(), node.kind()));
      case TermKind::kRegisterOperand:
        if (node.term->is_register_by_mode) fail_for_register_by_mode(*node.record());
        [[fallthrough]];
      case TermKind::kRegisterClass:
        if (!has_one_class(node)) fail_to_build(node);
        return emit(kEmitInteger, context_.id_type.number,
                    operands_.enumerator(*node.term->register_class, TermKind::kRegisterClass));
      case TermKind::kUndefinedInput:
        return add_node({&implicit_def(node), 0, 0}, {type_of(node)}, {}, slots);
      default:
        fail_to_build(node);
    }
  }

  std::uint32_t type_of(const TypedNode& node, unsigned value = 0) {
    return operands_.type(*node.type_sets()[value]);
  }

  std::int64_t emitted_number(const TypedNode& leaf) const {
    return kNumbersAsTyped.has(context_.target.release()) ? sign_extended(leaf.number, leaf.type())
                                                          : leaf.number;
  }

  [[noreturn]] void fail_for_register_by_mode(const Record& record) const {
    fail(record
             .error("cannot-build",
                    "a selector cannot build '{}', a register that depends on the mode",
                    record.name())
             .note(pattern_.record->where, "this pattern uses it"));
  }

  bool has_one_class(const TypedNode& node) const {
    return node.kind() == TermKind::kRegisterClass ||
           (node.term->register_class != nullptr &&
            context_.patterns.term(*node.term->register_class).kind == TermKind::kRegisterClass);
  }

  const Instruction& implicit_def(const TypedNode& user) const {
    const Record* record = context_.target.records().find_record("IMPLICIT_DEF");
    const Instruction* found =
        record != nullptr ? context_.patterns.term(*record).instruction : nullptr;
    if (found == nullptr) fail_to_build(user);
    return *found;
  }

  void build_instruction(const TypedNode& node, Numbers& slots, bool is_root) {
    const Instruction& instruction = *node.term->instruction;
    const Numbers inputs = build_inputs(node);
    Numbers types;
    for (unsigned i = 0; i < node.type_count; ++i) types.push_back(type_of(node, i));
    MachineNode made{&instruction, 0, 0};
    if (needs_chain(instruction, is_root)) made.flags |= MachineNode::kChain;
    if (takes_memory(instruction, is_root)) made.flags |= MachineNode::kMemory;
    if (is_root) {
      for (const Draft::RegisterInput& it : draft_.register_inputs) {
        add({kCopyToRegister, draft_.near(it.slot),
             operands_.enumerator(*it.record, TermKind::kRegister)});
      }
      for (const Record* it : further_registers()) types.push_back(type_of_register(*it));
      made.flags |= glue_of_root();
      if (source_.has(NodeProperty::kVariadic)) {
        made.first_variadic = static_cast<std::int8_t>(
            draft_.fitting(draft_.widths.matcher_fixed_operands, source_.operand_count,
                           "number of fixed operands"));
      }
    }
    add_node(made, types, inputs, slots);
  }

  Numbers build_inputs(const TypedNode& node) {
    const Patterns& patterns = context_.patterns;
    const Instruction& instruction = *node.term->instruction;
    const std::vector<Operand>& wanted = instruction.operands->operands;
    const unsigned first_overridable = patterns.first_overridable(instruction);
    std::span given = node.operands();
    Numbers inputs;
    for (std::size_t i = patterns.result_count(instruction); i < wanted.size(); ++i) {
      if (i < first_overridable || given.empty()) {
        const std::span defaults = patterns.default_operands(*wanted[i].type);
        for (const TypedNode* it : defaults) build_default(*it, inputs);
        if (!defaults.empty()) continue;
      }
      // An operand with parts takes one complex pattern, or a node for each part.
      for (const std::size_t end = inputs.size() + wanted[i].slot_count; inputs.size() < end;) {
        if (given.empty()) {
          fail(pattern_.record->error("result-lacks-operand",
                                      "the result has nothing left for '${}' of '{}'",
                                      wanted[i].name, instruction.name));
        }
        build_input(*given.front(), inputs);
        given = given.subspan(1);
      }
    }
    if (instruction.operands->is_variadic) {
      for (const TypedNode* it : given) build(*it, inputs);
    }
    return inputs;
  }

  /// Of an instruction's values, only the first is used.
  void build_input(const TypedNode& node, Numbers& inputs) {
    const std::size_t before = inputs.size();
    build(node, inputs);
    if (!is_instruction(node)) return;
    if (inputs.size() == before) fail_for_no_value(node);
    inputs.resize(before + 1);
  }

  /// A default may be an instruction, whose own defaults might lead back to it.
  void build_default(const TypedNode& node, Numbers& inputs) {
    draft_.require_at_most(kMostDefaults, ++defaults_open_, "defaults inside defaults");
    build(node, inputs);
    --defaults_open_;
  }

  void add_node(MachineNode node, const Numbers& types, const Numbers& inputs, Numbers& slots) {
    draft_.fitting(types.size(), "number of results");
    draft_.fitting(inputs.size(), "number of operands");
    draft_.require_at_most(kMostSteps, draft_.steps.size(), "steps");
    draft_.widths.matcher_opcode.fit(node.instruction->opcode, *node.instruction->record, "opcode");
    node.types = operands_.list(types);
    node.slots = operands_.list(inputs);
    node.has_deactivation_symbol = context_.fields.takes_deactivation_symbol(*node.instruction);
    std::uint32_t count = 0;
    for (; count < types.size() && operands_.described(types[count]).is_value; ++count) {
      slots.push_back(draft_.slot_count++);
    }
    add({kEmitNode, 0, operands_.node(node), count});
    last_flags_ = node.flags;
  }

  bool uses_memory(const Instruction& instruction) const {
    const InstructionFlags flags = flags_.of(instruction);
    return flags.has(InstructionFlag::kMayLoad) || flags.has(InstructionFlag::kMayStore);
  }

  /// Those under a transform do not count.
  unsigned count_memory_users(const TypedNode& node) const {
    if (!is_instruction(node)) return 0;
    unsigned count = uses_memory(*node.term->instruction) ? 1 : 0;
    for (const TypedNode* operand : node.operands()) count += count_memory_users(*operand);
    return count;
  }

  /// The source's memory operands go to the one instruction that uses memory, or else to the root.
  bool takes_memory(const Instruction& instruction, bool is_root) const {
    if (!source_.tree_has(NodeProperty::kMemOperand)) return false;
    return memory_users_ == 1 ? uses_memory(instruction) : is_root;
  }

  bool needs_chain(const Instruction& instruction, bool is_root) const {
    using enum InstructionFlag;
    if (!source_.tree_has(NodeProperty::kHasChain)) return false;
    const InstructionFlags flags = flags_.of(instruction);
    return flags_.has_chain(instruction).value_or(is_root) || uses_memory(instruction) ||
           flags.has(kHasSideEffects) || flags.has(kHasCtrlDep) || flags.has(kCanFoldAsLoad);
  }

  std::uint8_t glue_of_root() const {
    // Copies to registers are glued to their user.
    const bool takes = source_.tree_has(NodeProperty::kInGlue) ||
                       source_.tree_has(NodeProperty::kOptInGlue) ||
                       !draft_.register_inputs.empty();
    const bool gives = source_.tree_has(NodeProperty::kOutGlue);
    return (takes ? MachineNode::kGlueIn : 0) | (gives ? MachineNode::kGlueOut : 0);
  }

  /// The registers that the pattern sets, apart from one that is a value of the root already.
  std::vector<const Record*> further_registers() const {
    std::vector<const Record*> registers(pattern_.set_registers.begin(),
                                         pattern_.set_registers.end());
    const TypedNode& root = *pattern_.result;
    if (!registers.empty() && is_instruction(root) && root.term->type != nullptr) {
      std::erase(registers, root.term->instruction->implicit_defs().front());
    }
    return registers;
  }

  /// The first type of the first class that has it.
  unsigned type_of_register(const Record& record) const {
    const RegisterNumber number =
        context_.target.part<Registers>().get(record, *pattern_.record).number;
    for (const RegisterClass& it : context_.target.part<RegisterClasses>().all()) {
      if (!it.members.contains(number)) continue;
      return it.traits.types.front().entries().front().second->number;
    }
    fail(pattern_.record->error("register-has-no-type",
                                "this pattern sets '{}', which is in no register class, and so has "
                                "no type",
                                record.name()));
  }

  [[noreturn]] void fail_to_build(const TypedNode& node) const {
    fail(pattern_.record->error("cannot-build",
                                "a selector cannot build '{}'; a result is made of instructions, "
                                "transforms, constants, registers and names from the source",
                                node.record() != nullptr ? node.term->name : "?"));
  }

  [[noreturn]] void fail_for_no_value(const TypedNode& node) const {
    fail(pattern_.record->error("operand-has-no-value",
                                "the result uses '{}' as an operand, but it gives no value",
                                node.term->name));
  }

  void add(const Step& step) { draft_.add(step); }

  /// Defaults that have defaults can double a result at each level.
  static constexpr std::size_t kMostSteps = 0xffff;
  static constexpr std::size_t kMostDefaults = 255;

  Context& context_;
  Operands& operands_;
  const InferredFlags& flags_;
  Draft& draft_;
  const Pattern& pattern_;
  const TypedNode& source_;
  unsigned memory_users_ = 0;
  unsigned defaults_open_ = 0;
  std::uint8_t last_flags_ = 0;
};

}  // namespace

void add_result_steps(Context& context, Draft& draft, std::uint32_t number) {
  ResultSteps(context, draft).add_all(number);
}

}  // namespace tablewright::dag_isel
