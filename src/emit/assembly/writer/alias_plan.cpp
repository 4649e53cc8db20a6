#include "emit/assembly/writer/alias_plan.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "model/assembly/assembly_string.h"
#include "model/assembly/feature_clauses.h"
#include "model/assembly/instruction_aliases.h"
#include "model/instructions/instruction.h"
#include "model/registers/class_members.h"
#include "model/registers/written_classes.h"
#include "model/subtarget/features.h"
#include "model/target.h"
#include "model/target_definition.h"

namespace tablewright::asm_writer {
namespace {

/// A slot or a method is stored plus one in a byte, where 255 is a mark. A count fills a byte too.
constexpr std::size_t kByteLimit = 254;
/// `PatternsForOpcode` counts in 16 bits.
constexpr std::size_t kPatternLimit = UINT16_MAX;

/// An alias with more blanks than its instruction is taken to be no simpler, and is not printed.
std::size_t count_blanks(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return c == ' ' || c == '\t'; });
}

/// In `(any_of A, (op B, C))` the reference reads B and C as further choices, whatever `op` is.
/// AArch64's predicates have that shape (asm_writer/aliases.td).
FeatureCondition with_second_operand_opened(const Predicate& predicate, Diagnostics& diagnostics) {
  using enum FeatureCondition::Kind;
  FeatureCondition condition = *predicate.condition;
  std::vector<FeatureCondition>& operands = condition.operands;
  if (condition.kind != kAnyOf || operands.size() != 2 || operands[1].kind == kFeature) {
    return condition;
  }
  if (operands[1].kind == kNot) {
    diagnostics.report(warning(predicate.record->where, "alias-loses-negation",
                               "a printed alias ignores the 'not' in the second of the two choices "
                               "of '{}'; write that choice first",
                               predicate.record->name()));
  }
  const std::vector<FeatureCondition> inner = std::move(operands[1].operands);
  operands.pop_back();
  operands.insert(operands.end(), inner.begin(), inner.end());
  return condition;
}

/// An alias whose text has yet to be read, since it may turn out to be ambiguous.
struct Candidate {
  AliasPattern pattern;
  std::string text;
  std::map<std::string_view, AliasOperand> operands = {};
};

class AliasPlanner {
 public:
  AliasPlanner(const Target& target, const AssemblyWriter& writer, Diagnostics& diagnostics)
      : target_(target),
        writer_(writer),
        diagnostics_(diagnostics),
        scope_(target.part<TargetDefinition>().name) {}

  AliasPlan plan() && {
    for (const auto& [name, aliases] : printed_aliases()) add_opcode(aliases);
    std::ranges::sort(plan_.opcodes, {},
                      [](const AliasPlan::Opcode& each) { return each.instruction->opcode; });
    return std::move(plan_);
  }

 private:
  /// By the name of their result, whose order decides the numbers of methods and checks. Each list
  /// is by falling priority, and then as written.
  std::map<std::string, std::vector<InstructionAlias>> printed_aliases() const {
    std::map<std::string, std::vector<InstructionAlias>> by_result;
    for (const Record* record : alias_records(target_)) {
      diagnostics_.attempt([&] {
        if (print_priority(*record) < 1) return;
        InstructionAlias alias = read_alias(target_, *record);
        by_result[qualified_name(*alias.result->record)].push_back(std::move(alias));
      });
    }
    for (auto& [name, aliases] : by_result) {
      std::ranges::sort(aliases, {}, [](const InstructionAlias& alias) {
        return std::pair(-print_priority(*alias.record), alias.record->id);
      });
    }
    return by_result;
  }

  /// Aliases with equal conditions give no reason to choose, so none of them is printed.
  void add_opcode(std::span<const InstructionAlias> aliases) {
    std::vector<Candidate> candidates;
    std::map<std::vector<AliasCondition>, unsigned> uses;
    for (const InstructionAlias& alias : aliases) {
      diagnostics_.attempt([&] {
        std::optional<Candidate> candidate = consider(alias);
        if (!candidate) return;
        ++uses[candidate->pattern.conditions];
        candidates.push_back(std::move(*candidate));
      });
    }
    AliasPlan::Opcode opcode{aliases.front().result, {}};
    for (Candidate& candidate : candidates) {
      if (uses[candidate.pattern.conditions] > 1) continue;
      diagnostics_.attempt([&] {
        read_text(candidate);
        check_limits(candidate.pattern, *opcode.instruction);
        opcode.patterns.push_back(std::move(candidate.pattern));
      });
    }
    if (!opcode.patterns.empty()) plan_.opcodes.push_back(std::move(opcode));
  }

  std::optional<Candidate> consider(const InstructionAlias& alias) {
    const Instruction& result = *alias.result;
    Candidate candidate{{alias.record},
                        choose_variant(alias.assembly, writer_.variant, *alias.record)};
    const std::string plain = choose_variant(result.assembly, writer_.variant, *result.record);
    if (count_blanks(candidate.text) > count_blanks(plain)) return std::nullopt;

    std::vector<AliasCondition>& conditions = candidate.pattern.conditions;
    for (const AliasArgument& argument : alias.arguments) {
      conditions.resize(argument.first_slot, {"Ignore"});
      if (std::optional<AliasCondition> condition = condition_for(argument, candidate)) {
        conditions.push_back(std::move(*condition));
      }
    }
    if (writer_.takes_subtarget) add_feature_conditions(*alias.record, conditions);
    return candidate;
  }

  std::optional<AliasCondition> condition_for(const AliasArgument& argument, Candidate& candidate) {
    if (argument.kind == AliasArgument::Kind::kOperand) return bind_operand(argument, candidate);
    if (argument.kind == AliasArgument::Kind::kRegister) {
      return {{"Reg", scoped(argument.record != nullptr ? argument.record->name() : "NoRegister")}};
    }
    if (argument.immediate != static_cast<std::int32_t>(argument.immediate)) {
      fail(unprintable(*candidate.pattern.record,
                       fmt::format("{} does not fit in 32 signed bits", argument.immediate)));
    }
    return {{"Imm", fmt::format("uint32_t({})", argument.immediate)}};
  }

  /// Of a name that is repeated, a register prints from its first slot and any other from its last.
  std::optional<AliasCondition> bind_operand(const AliasArgument& argument, Candidate& candidate) {
    const AliasOperand operand{argument.first_slot, method_number(*argument.record)};
    const Record* registers = register_class_of(target_, argument.record);
    if (registers == nullptr) {
      candidate.operands.insert_or_assign(argument.name, operand);
      const std::optional<unsigned> check = plan_.checks.number_of(*argument.record);
      if (!check) return std::nullopt;
      return {{"Custom", std::to_string(*check)}};
    }
    const auto [first, is_new] = candidate.operands.try_emplace(argument.name, operand);
    if (!is_new) return {{"TiedReg", std::to_string(first->second.slot)}};
    if (target_.part<WrittenClasses>().find(*registers) == nullptr) {
      return {{"RegClassByHwMode", scoped(registers->name())}};
    }
    return {{"RegClass", scoped(registers->name()) + "RegClassID"}};
  }

  std::optional<unsigned> method_number(const Record& type) {
    const PrintMethod method = print_method_of(type);
    if (method.name.empty() || method.name == PrintMethod::kPlain) return std::nullopt;
    const auto known = std::ranges::find(plan_.methods, method.name, &PrintMethod::name);
    if (known != plan_.methods.end()) return known - plan_.methods.begin();
    plan_.methods.push_back(method);
    return plan_.methods.size() - 1;
  }

  void add_feature_conditions(const Record& alias, std::vector<AliasCondition>& conditions) {
    for (const Predicate* predicate : target_.part<Features>().requirement_of(alias).predicates) {
      const std::optional<FeatureClause>& clause = clause_of(*predicate);
      if (!clause) continue;
      for (const auto& [is_negated, feature] : clause->terms) {
        const std::string_view one_of = is_negated ? "OrNegFeature" : "OrFeature";
        const std::string_view needed = is_negated ? "NegFeature" : "Feature";
        conditions.push_back({clause->is_any ? one_of : needed, scoped(feature)});
      }
      if (clause->is_any) conditions.push_back({"EndOrFeatures"});
    }
  }

  /// Nothing if an assembler does not test it, or if it has an error. It is read once, so that what
  /// is wrong with it is said once, however many aliases share it.
  const std::optional<FeatureClause>& clause_of(const Predicate& predicate) {
    const auto [known, is_new] = clauses_.try_emplace(&predicate);
    if (is_new && predicate.condition) {
      known->second.emplace(with_second_operand_opened(predicate, diagnostics_), *predicate.record);
    }
    return known->second;
  }

  static void read_text(Candidate& candidate) {
    const Record& alias = *candidate.pattern.record;
    for (AssemblyPiece& piece : split_assembly_string(candidate.text, alias)) {
      if (piece.kind == AssemblyPiece::Kind::kText) {
        if (piece.text.find('$') != std::string::npos)
          fail(unprintable(alias, "its text has a dollar sign"));
        candidate.pattern.text.emplace_back(std::move(piece.text));
        continue;
      }
      if (!piece.text.empty()) {
        fail(unprintable(alias, fmt::format("its text has the modifier '{}'", piece.text)));
      }
      const auto operand = candidate.operands.find(piece.name);
      if (operand == candidate.operands.end()) {
        fail(unprintable(alias, fmt::format("its result has no '${}'", piece.name)));
      }
      candidate.pattern.text.emplace_back(operand->second);
    }
  }

  void check_limits(const AliasPattern& pattern, const Instruction& result) {
    const auto require = [&](std::size_t count, std::size_t limit, std::string_view things) {
      if (count <= limit) return;
      fail(unprintable(*pattern.record,
                       fmt::format("LLVM's tables have room for only {} {}", limit, things)));
    };
    require(result.operands->slots.size(), kByteLimit, "machine operands");
    require(pattern.conditions.size(), kByteLimit, "conditions");
    require(plan_.methods.size(), kByteLimit, "print methods");
    require(++pattern_count_, kPatternLimit, "aliases");
  }

  static Diagnostic unprintable(const Record& alias, std::string_view reason) {
    return alias.error("unprintable-alias",
                       "this alias cannot be printed: {}; with an 'EmitPriority' of 0 it is only "
                       "read",
                       reason);
  }

  std::string scoped(std::string_view name) const { return fmt::format("{}::{}", scope_, name); }

  const Target& target_;
  const AssemblyWriter& writer_;
  Diagnostics& diagnostics_;
  std::string_view scope_;
  AliasPlan plan_;
  std::unordered_map<const Predicate*, std::optional<FeatureClause>> clauses_;
  std::size_t pattern_count_ = 0;
};

}  // namespace

AliasPlan plan_aliases(const Target& target, const AssemblyWriter& writer,
                       Diagnostics& diagnostics) {
  return AliasPlanner(target, writer, diagnostics).plan();
}

}  // namespace tablewright::asm_writer
