#include "emit/assembly/writer/alias_plan.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "model/assembly/aliases.h"
#include "model/assembly/assembly_string.h"
#include "model/assembly/feature_clauses.h"
#include "model/assembly/printed_aliases.h"
#include "model/field_widths.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers_by_mode.h"
#include "model/registers/written_classes.h"
#include "model/subtarget/features.h"
#include "model/target.h"

namespace tablewright::asm_writer {
namespace {

/// An alias whose text has yet to be read, since it may turn out to be ambiguous.
struct Candidate {
  AliasPattern pattern;
  std::string text;
  std::map<std::string_view, AliasOperand> operands = {};

  const Record& record() const { return *pattern.record; }
  const std::vector<AliasCondition>& demands() const { return pattern.conditions; }
};

class AliasPlanner {
 public:
  AliasPlanner(const Target& target, const AssemblyWriter& writer, Diagnostics& diagnostics)
      : target_(target),
        writer_(writer),
        widths_(target.widths()),
        diagnostics_(diagnostics),
        scope_(target.part<TargetDefinition>().name) {}

  AliasPlan plan() && {
    for (const auto& [name, aliases] : printed_aliases()) add_opcode(aliases);
    // A target's version of a generic instruction has the same opcode as that.
    std::ranges::stable_sort(
        plan_.opcodes, {}, [](const AliasPlan::Opcode& each) { return each.instruction->opcode; });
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
      sort_for_printing(aliases);
    }
    return by_result;
  }

  void add_opcode(std::span<const InstructionAlias> aliases) {
    std::vector<Candidate> candidates;
    for (const InstructionAlias& alias : aliases) {
      diagnostics_.attempt([&] {
        std::optional<Candidate> candidate = consider(alias);
        if (candidate) candidates.push_back(std::move(*candidate));
      });
    }
    AliasPlan::Opcode opcode{aliases.front().result, {}};
    for (Candidate* candidate : without_rivals(std::span(candidates))) {
      diagnostics_.attempt([&] {
        read_text(*candidate);
        check_limits(candidate->pattern, *opcode.instruction);
        opcode.patterns.push_back(std::move(candidate->pattern));
      });
    }
    if (!opcode.patterns.empty()) plan_.opcodes.push_back(std::move(opcode));
  }

  std::optional<Candidate> consider(const InstructionAlias& alias) {
    std::optional<std::string> text = printed_text(alias, writer_.variant);
    if (!text) return std::nullopt;
    Candidate candidate{{alias.record}, std::move(*text)};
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
      return fix_register(argument.record, *candidate.pattern.record);
    }
    widths_.alias_immediate.fit(argument.immediate, *candidate.pattern.record, "fixed operand");
    return {{"Imm", fmt::format("uint32_t({})", argument.immediate)}};
  }

  AliasCondition fix_register(const Record* fixed, const Record& alias) {
    if (fixed == nullptr) return {"Reg", scoped("NoRegister")};
    const RegisterByMode* by_mode = target_.part<RegistersByMode>().find(*fixed);
    if (by_mode == nullptr) return {"Reg", scoped(fixed->name())};
    require_subtarget(*fixed, alias);
    const std::string test = fmt::format(
        "return MCOp.isReg() && MCOp.getReg() == "
        "{}(STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo));",
        by_mode->getter);
    return {"Custom", std::to_string(plan_.checks.number_of(*fixed, test))};
  }

  void require_subtarget(const Record& by_mode, const Record& alias) const {
    if (writer_.takes_subtarget) return;
    fail(unprintable(
        alias,
        fmt::format("'{}' depends on the hardware mode, and '{}' does not set 'PassSubtarget'",
                    by_mode.name(), writer_.record.name())));
  }

  std::optional<AliasCondition> bind_operand(const AliasArgument& argument, Candidate& candidate) {
    const Record& alias = *candidate.pattern.record;
    const AliasOperand operand{argument.first_slot, method_number(*argument.record)};
    const auto [first, is_new] = candidate.operands.try_emplace(argument.name, operand);
    const Record* registers = register_class_of(target_, argument.record);
    if (registers == nullptr) {
      if (!is_new) {
        fail(unprintable(
            alias, fmt::format("it repeats '${}', and LLVM's tables can compare only registers",
                               argument.name)));
      }
      const std::optional<unsigned> check = plan_.checks.number_of(*argument.record);
      if (!check) return std::nullopt;
      return {{"Custom", std::to_string(*check)}};
    }
    if (!is_new) return {{"TiedReg", std::to_string(first->second.slot)}};
    if (target_.part<WrittenClasses>().find(*registers) != nullptr) {
      return {{"RegClass", scoped(registers->name()) + "RegClassID"}};
    }
    require_subtarget(*registers, alias);
    return {{"RegClassByHwMode", scoped(registers->name())}};
  }

  std::optional<unsigned> method_number(const Record& type) {
    const PrintMethod method = print_method_of(type);
    if (method.name.empty() || method == PrintMethod()) return std::nullopt;
    const auto known = std::ranges::find(plan_.methods, method);
    if (known != plan_.methods.end()) return known - plan_.methods.begin();
    plan_.methods.push_back(method);
    return plan_.methods.size() - 1;
  }

  void add_feature_conditions(const Record& alias, std::vector<AliasCondition>& conditions) {
    for (const Predicate* predicate : target_.part<Features>().requirement_of(alias).predicates) {
      // It is read once, so that its error is reported once, however many aliases share it.
      const auto [known, is_new] = clauses_.try_emplace(predicate);
      if (is_new) known->second = clauses_of(*predicate);
      for (const FeatureClause& clause : known->second) add_clause(clause, conditions);
    }
  }

  void add_clause(const FeatureClause& clause, std::vector<AliasCondition>& conditions) const {
    for (const auto& [is_negated, feature] : clause.terms) {
      const std::string_view one_of = is_negated ? "OrNegFeature" : "OrFeature";
      const std::string_view needed = is_negated ? "NegFeature" : "Feature";
      conditions.push_back({clause.is_choice ? one_of : needed, scoped(feature)});
    }
    if (clause.is_choice) conditions.push_back({"EndOrFeatures"});
  }

  static void read_text(Candidate& candidate) {
    const Record& alias = *candidate.pattern.record;
    std::vector<AssemblyPiece> pieces = split_assembly_string(candidate.text, alias);
    for (AssemblyPiece& piece : pieces) {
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
    for (const auto& [name, operand] : candidate.operands) {
      if (std::ranges::count(pieces, name, &AssemblyPiece::name) > 0) continue;
      fail(unprintable(alias, fmt::format("its text would lose '${}'", name)));
    }
  }

  void check_limits(const AliasPattern& pattern, const Instruction& result) {
    const auto require = [&](const FieldWidth& width, std::size_t count, std::string_view what) {
      width.fit(static_cast<std::int64_t>(count), *pattern.record, what);
    };
    require(widths_.alias_text_count, result.operands->slots.size(), "number of machine operands");
    require(widths_.alias_text_count, plan_.methods.size(), "number of print methods up to that");
    require(widths_.alias_conditions, pattern.conditions.size(), "number of conditions");
    require(widths_.alias_count, ++pattern_count_, "place among the printed aliases");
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
  const FieldWidths& widths_;
  Diagnostics& diagnostics_;
  std::string_view scope_;
  AliasPlan plan_;
  std::unordered_map<const Predicate*, std::vector<FeatureClause>> clauses_;
  std::size_t pattern_count_ = 0;
};

}  // namespace

AliasPlan plan_aliases(const Target& target, const AssemblyWriter& writer,
                       Diagnostics& diagnostics) {
  return AliasPlanner(target, writer, diagnostics).plan();
}

}  // namespace tablewright::asm_writer
