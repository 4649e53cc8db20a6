// A combine rule's `match`, and the C++ code in it, as the checks of a match table.
//
// A `match` is a flat list, and the table wants a tree: it starts at the root, and follows each
// input to the pattern that defines it. A pattern that this walk misses is an error, unless it is
// only C++ code. A fragment is expanded in place, with its parameters replaced by its arguments.
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "base/code_writer.h"
#include "base/names.h"
#include "emit/global_isel/combiner/lowering.h"
#include "emit/global_isel/table/rule.h"
#include "model/combines/complaints.h"
#include "model/combines/pattern.h"
#include "model/instructions/instruction.h"
#include "model/ir/intrinsics.h"
#include "model/target.h"
#include "model/value_types.h"

namespace tablewright::combines {
namespace {

using gisel::InstructionMatch;
using gisel::OperandMatch;

/// What `${name}` stands for in the C++ of one permutation of a rule, or of one use of a fragment.
class Scope {
 public:
  /// The first binding of a name stays.
  void bind(std::string_view name, const std::string& expression) {
    bindings_.try_emplace(std::string(name), expression);
  }

  /// Null if there is none.
  const std::string* find(std::string_view name) const {
    const auto found = bindings_.find(name);
    return found != bindings_.end() ? &found->second : nullptr;
  }

  /// Throws a `Failure` at `rule`.
  std::string expand(const Snippet& snippet, const Record& rule) const {
    std::string code;
    for (const auto& [text, variable] : snippet.pieces) {
      code += text;
      if (variable.empty()) continue;
      const std::string* binding = find(variable);
      if (binding == nullptr) {
        std::vector<std::string_view> known;
        known.reserve(bindings_.size());
        for (const auto& entry : bindings_) known.emplace_back(entry.first);
        refuse(rule, "unknown-variable", "C++ code uses '${{{}}}', which names nothing there{}",
               variable, label_suggestion(variable, known));
      }
      code += *binding;
    }
    return code;
  }

 private:
  std::map<std::string, std::string, std::less<>> bindings_;
};

/// A list of patterns that is being walked: the rule's own, or an alternative of a fragment.
struct Walk {
  const PatternList& list;
  Scope& scope;
  /// The pattern that uses the fragment, if it is one.
  const Pattern* use = nullptr;
  std::set<const Pattern*> seen = {};

  /// Tells a name that is local to a fragment from all others in the rule.
  std::string qualified(std::string_view name) const {
    return use != nullptr ? fmt::format("{}.{}", use->name, name) : std::string(name);
  }
  /// What was passed for a fragment's parameter. Null for any other name.
  const PatternOperand* argument_for(std::string_view name) const {
    const std::optional<unsigned> at = use ? use->fragment->find_parameter(name) : std::nullopt;
    return at ? &use->operands[*at] : nullptr;
  }
};

std::string place_of(const OperandMatch& operand) {
  if (operand.is_variadic()) {
    return fmt::format("getRemainingOperands(*State.MIs[{}], {})", operand.instruction(),
                       operand.index());
  }
  return fmt::format("State.MIs[{}]->getOperand({})", operand.instruction(), operand.index());
}

void bind_instruction(const Pattern& pattern, const InstructionMatch& match, Walk& walk) {
  if (pattern.is_anonymous) return;
  walk.scope.bind(pattern.name, fmt::format("State.MIs[{}]", match.number()));
}

/// Anywhere else, a number stands for a register that holds it.
bool holds_literal(const Instruction& instruction, unsigned index) {
  return index == 1 && (instruction.name == "G_CONSTANT" || instruction.name == "G_FCONSTANT");
}

/// Lowers one permutation of a rule.
class Matcher {
 public:
  Matcher(const CombineRule& rule, const Permutation& permutation, Lowering& lowering)
      : rule_(rule),
        record_(*rule.record),
        permutation_(permutation),
        lowering_(lowering),
        top_{rule.match, scope_},
        out_(lowering.table, record_, rule.root->name) {}

  /// `opcode` is one of the root's if that lists some, and otherwise null.
  void lower(unsigned rule_number, const Instruction* opcode) {
    const std::string chosen = choices();
    out_.describe(fmt::format("combine {}{}{}", rule_number, chosen.empty() ? "" : ", ", chosen));
    for (const Record* predicate : rule_.predicates) out_.require_feature(*predicate);
    out_.require_simple_predicate(switch_enumerator(rule_number));
    out_.ignores_copies = true;

    const Pattern& root = *rule_.root;
    bind_instruction(root, out_.root(), top_);
    if (opcode != nullptr) {
      top_.seen.insert(&root);
      out_.root().check_opcode(*opcode);
      out_.root().allow_any_operands();
    } else if (root.kind == Pattern::Kind::kCode || (root.fragment && !root.fragment->root)) {
      refuse(record_, "bad-root", "{} cannot be the root, since it matches no instruction",
             root.text());
    } else {
      match(root, out_.root(), top_);
    }
    match_the_rest(top_);

    if (rule_.applies_code()) {
      out_.set_custom_action(action_enumerator(lowering_.actions.add(action_code())));
    } else {
      lower_apply(rule_, lowering_.table, out_);
    }
    out_.finish();
  }

 private:
  /// "alternative 0 of 'A', alternative 2 of 'B'"
  std::string choices() const {
    std::vector<std::string> parts;
    for (std::size_t i = 0; const Pattern& pattern : rule_.match.all()) {
      const unsigned alternative = permutation_[i++];
      if (pattern.fragment == nullptr) continue;
      parts.push_back(fmt::format("alternative {} of '{}'", alternative, pattern.op->name()));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
  }

  void match(const Pattern& pattern, InstructionMatch& into, Walk& walk) {
    walk.seen.insert(&pattern);
    if (pattern.fragment != nullptr) return match_fragment(pattern, &into);
    match_instruction(pattern, into, walk);
  }

  void match_instruction(const Pattern& pattern, InstructionMatch& into, Walk& walk) {
    into.check_opcode(*pattern.instruction);
    if (pattern.output_count > 1) into.allow_several_results();
    bind_instruction(pattern, into, walk);
    if (pattern.intrinsic != nullptr) {
      // Under this name, a second call of the same intrinsic is compared with the first.
      const std::string_view id = pattern.intrinsic->name.enumerator;
      into.add_operand(pattern.output_count, fmt::format("${}", id))
          .check_intrinsic(*pattern.intrinsic);
    }
    into.check_flags_set(pattern.flags.set);
    into.check_flags_clear(pattern.flags.unset);
    for (unsigned i = 0; i < pattern.operands.size(); ++i) match_operand(pattern, i, into, walk);
  }

  void match_operand(const Pattern& pattern, unsigned position, InstructionMatch& into,
                     Walk& walk) {
    const PatternOperand& written = pattern.operands[position];
    const PatternOperand* argument = walk.argument_for(written.name);
    const PatternOperand& wanted = argument != nullptr ? *argument : written;
    const std::string name = argument != nullptr || !wanted.is_named()
                                 ? std::string(wanted.name)
                                 : walk.qualified(wanted.name);
    const OperandType& type = wanted.type.is_known() ? wanted.type : written.type;
    if (type.is_pack() && out_.find_operand(name) != nullptr) {
      refuse(record_, "misplaced-type", "'${}' is a GIVariadic, so 'match' can name it only once",
             name);
    }

    const unsigned index = position + (pattern.intrinsic != nullptr && !written.is_output ? 1 : 0);
    OperandMatch& operand = into.add_operand(index, name, type.is_pack());
    if (!name.empty()) walk.scope.bind(written.name, place_of(operand));
    if (type.is_pack()) {
      into.check_operand_count(InstructionMatch::Count::kAtLeast, index + type.least);
      if (type.most != 0) {
        into.check_operand_count(InstructionMatch::Count::kAtMost, index + type.most);
      }
      return;
    }
    const bool is_literal = holds_literal(*pattern.instruction, position);
    check_value_and_type(wanted, is_literal, operand);
    if (argument != nullptr) {
      // What the fragment says of its parameter holds too.
      PatternOperand rest = written;
      if (rest.value == wanted.value) rest.value.reset();
      if (rest.type == wanted.type || rest.type.is_pack()) rest.type = {};
      check_value_and_type(rest, is_literal, operand);
    }
    if (!written.is_output) follow_input(written, operand, walk);
  }

  void check_value_and_type(const PatternOperand& wanted, bool is_literal, OperandMatch& operand) {
    // A repeated name is only compared with its first mention, which must then pass these checks.
    OperandMatch& checked = operand.is_repeat()
                                ? *out_.find_operand(lowering_.table.steps.text(operand.name()))
                                : operand;
    if (wanted.value) {
      is_literal ? checked.check_literal(*wanted.value) : checked.check_constant(*wanted.value);
    }
    if (wanted.type.is_known()) {
      checked.check_type(low_level_type(wanted, lowering_.table, record_));
    }
  }

  void follow_input(const PatternOperand& input, OperandMatch& operand, Walk& walk) {
    const Pattern* producer = walk.list.producer_of(input.name);
    if (producer == nullptr) return;
    if (input.value) {
      refuse(record_, "immediate-output", "'{}' is an immediate, so it cannot be an output of {}",
             input.text(), producer->text());
    }
    if (operand.is_repeat() || walk.seen.contains(producer)) {
      refuse(record_, "shared-pattern",
             "'${}' leads to {} a second time, but the matched instructions must form a tree",
             input.name, producer->text());
    }
    match(*producer, *operand.check_defined_by(walk.qualified(producer->name)), walk);
  }

  /// `into` is null for one that has no outputs.
  void match_fragment(const Pattern& use, InstructionMatch* into) {
    const Fragment& fragment = *use.fragment;
    Scope scope = scope_for(use);
    Walk walk{fragment.alternatives[permutation_[&use - rule_.match.all().data()]], scope, &use};
    if (into != nullptr) {
      match(*walk.list.producer_of(fragment.parameters[*fragment.root].name), *into, walk);
    }
    match_the_rest(walk);

    for (const Pattern& pattern : walk.list.all()) {
      for (const PatternOperand& operand : pattern.operands) {
        const PatternOperand* argument = walk.argument_for(operand.name);
        if (argument != nullptr && argument->is_named()) {
          top_.scope.bind(argument->name, *scope.find(operand.name));
        }
      }
    }
  }

  Scope scope_for(const Pattern& use) const {
    Scope scope;
    for (std::size_t i = 0; i < use.operands.size(); ++i) {
      const PatternOperand& argument = use.operands[i];
      const std::string_view parameter = use.fragment->parameters[i].name;
      const auto mentions_it = [&](const PatternList& list) { return list.mentions(parameter); };
      if (argument.value) {
        scope.bind(parameter, std::to_string(*argument.value));
      } else if (const std::string* known = top_.scope.find(argument.name)) {
        scope.bind(parameter, *known);
      } else if (!std::ranges::all_of(use.fragment->alternatives, mentions_it)) {
        refuse(
            record_, "unbound-operand",
            "nothing has matched '${}' before {}, and some alternative of that has no instruction "
            "with '${}'",
            argument.name, use.text(), parameter);
      }
    }
    return scope;
  }

  /// Those that the walk from the root does not reach.
  void match_the_rest(Walk& walk) {
    for (const Pattern& pattern : walk.list.all()) {
      if (walk.seen.contains(&pattern)) continue;
      if (pattern.kind == Pattern::Kind::kCode) {
        // Code that may fill the match data goes into one function with the code that reads it.
        if (walk.use != nullptr || !rule_.applies_code()) add_predicate(pattern.code, walk.scope);
      } else if (pattern.fragment != nullptr && pattern.output_count == 0) {
        match_fragment(pattern, nullptr);
      } else {
        refuse(walk.use != nullptr ? *walk.use->op : record_, "unreachable-pattern",
               "{} cannot be reached: neither the root nor what feeds it reads an output of it",
               pattern.text());
      }
    }
  }

  void add_predicate(const Snippet& code, const Scope& scope) {
    std::string text = scope.expand(code, record_);
    if (lowering_.labels_predicates) {
      std::vector<std::string> labels;
      for (std::size_t i = 0; const Pattern& pattern : rule_.match.all()) {
        const unsigned alternative = permutation_[i++];
        if (pattern.fragment) labels.push_back(fmt::format("{}[{}]", pattern.name, alternative));
      }
      std::ranges::sort(labels);
      const std::string label = fmt::format("Alternatives: {}", fmt::join(labels, ", "));
      text =
          fmt::format("// {}\n{}", comment_text(labels.empty() ? "No alternatives" : label), text);
    }
    out_.root().check_code_predicate(
        "GICXXPred_MI_Predicate_" + code_name(lowering_.predicates.add(text)),
        gisel::Reliance::kInnerRecords);
  }

  std::string action_code() {
    std::string code;
    for (const auto& [name, type] : rule_.data) {
      top_.scope.bind(name, fmt::format("GIMatchData_{}", name));
      code += fmt::format("{} GIMatchData_{};\n", type, name);
    }
    const auto expand = [&](const Pattern& pattern) {
      return top_.scope.expand(pattern.code, record_);
    };
    for (const Pattern& pattern : rule_.match.all()) {
      if (pattern.kind != Pattern::Kind::kCode) continue;
      code += fmt::format("if (![&]() {{\n  {}\n}}()) {{\n  return false;\n}}\n", expand(pattern));
    }
    for (const Pattern& pattern : rule_.apply.all()) code += expand(pattern) + '\n';
    return code;
  }

  const CombineRule& rule_;
  const Record& record_;
  const Permutation& permutation_;
  Lowering& lowering_;
  Scope scope_;
  Walk top_;
  gisel::RuleBuilder out_;
};

void warn_of_type_clashes(const Pattern& use, const Record& rule, Diagnostics& diagnostics) {
  std::set<unsigned> reported;
  for (const PatternList& alternative : use.fragment->alternatives) {
    for (const Pattern& pattern : alternative.all()) {
      for (const PatternOperand& operand : pattern.operands) {
        const std::optional<unsigned> at = use.fragment->find_parameter(operand.name);
        if (!at || !operand.type.is_known()) continue;
        const PatternOperand& argument = use.operands[*at];
        if (!argument.type.is_known() || argument.type == operand.type) continue;
        if (!reported.insert(*at).second) continue;
        diagnostics.report(caution(rule, "conflicting-types",
                                   "'{}' is passed to '{}' for '{}'; no operand has both types",
                                   argument.text(), use.op->name(), operand.text()));
      }
    }
  }
}

}  // namespace

std::string code_name(unsigned number) { return fmt::format("GICombiner{}", number); }

std::string action_enumerator(unsigned number) { return "GICXXCustomAction_" + code_name(number); }

std::string switch_enumerator(unsigned rule_number) {
  return fmt::format("GICXXPred_Simple_IsRule{}Enabled", rule_number);
}

gisel::LowLevelType low_level_type(const PatternOperand& operand, const gisel::RuleSet& table,
                                   const Record& rule) {
  const ValueTypeTraits written(*operand.type.value_type);
  const ValueType* type = table.target.part<ValueTypes>().find(written.name);
  const auto lowered = type != nullptr ? gisel::LowLevelType::of(ValueTypeTraits(*type->record),
                                                                 table.options.extended_types)
                                       : std::nullopt;
  if (!lowered) {
    refuse(rule, "bad-operand-type", "'{}' needs a type that is a number or a vector",
           operand.text());
  }
  return *lowered;
}

void lower_rule(const CombineRule& rule, unsigned rule_number, Lowering& lowering) {
  for (const Pattern& pattern : rule.match.all()) {
    if (pattern.fragment) warn_of_type_clashes(pattern, *rule.record, lowering.diagnostics);
  }
  std::vector<const Instruction*> opcodes = rule.root->opcodes;
  if (opcodes.empty()) opcodes.push_back(nullptr);

  for (const Permutation& permutation : rule.permutations) {
    for (const Instruction* opcode : opcodes) {
      Matcher(rule, permutation, lowering).lower(rule_number, opcode);
    }
  }
}

}  // namespace tablewright::combines
