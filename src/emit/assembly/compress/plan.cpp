#include "emit/assembly/compress/plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/assembly/feature_clauses.h"
#include "model/registers/written_classes.h"
#include "model/subtarget/features.h"
#include "model/target.h"

namespace tablewright::compress {
namespace {

using Form = CompressionPattern::Form;
using enum PatternSlot::Kind;

std::string operand_at(unsigned slot) { return fmt::format("MI.getOperand({})", slot); }

const Form& source_of(const CompressionPattern& pattern, Purpose purpose) {
  return purpose == Purpose::kUncompress ? pattern.short_form : pattern.long_form;
}

const Form& result_of(const CompressionPattern& pattern, Purpose purpose) {
  return purpose == Purpose::kUncompress ? pattern.long_form : pattern.short_form;
}

class RuleBuilder {
 public:
  RuleBuilder(const Target& target, const CompressionPattern& pattern, Function& function)
      : target_(target),
        pattern_(pattern),
        function_(function),
        scope_(target.part<TargetDefinition>().name),
        predicts_(function.purpose == Purpose::kPredict),
        from_(source_of(pattern, function.purpose)),
        to_(result_of(pattern, function.purpose)),
        rule_{&from_.instruction, &to_.instruction} {}

  Rule build() && {
    require_features();
    for (unsigned i = 0; i < from_.slots.size(); ++i) require_of_source(from_.slots[i], i);
    for (const PatternSlot& slot : to_.slots) rule_.operands.push_back(fill(slot));
    return std::move(rule_);
  }

 private:
  template <typename... Args>
  void require(fmt::format_string<Args...> condition, Args&&... args) {
    rule_.conditions.push_back(fmt::format(condition, std::forward<Args>(args)...));
  }

  /// Those of the pattern and of its result, each once.
  void require_features() {
    using Terms = std::set<FeatureClause::Term>;
    Terms needed;
    std::set<Terms> choices;
    for (const Record* owner : {pattern_.record, to_.instruction.record}) {
      for (const Predicate* each : target_.part<Features>().requirement_of(*owner).predicates) {
        for (const FeatureClause& clause : clauses_of(*each)) {
          if (clause.is_choice) {
            choices.emplace(clause.terms.begin(), clause.terms.end());
          } else {
            needed.insert(clause.terms.front());
          }
        }
      }
    }
    for (const FeatureClause::Term& term : needed) rule_.conditions.push_back(test_of(term));
    for (const Terms& choice : choices) {
      std::vector<std::string> tests;
      for (const FeatureClause::Term& term : choice) tests.push_back(test_of(term));
      require("({})", fmt::join(tests, " || "));
    }
  }

  std::string test_of(const FeatureClause::Term& term) const {
    return fmt::format("{}STI.getFeatureBits()[{}::{}]", term.is_negated ? "!" : "", scope_,
                       term.feature);
  }

  void require_of_source(const PatternSlot& slot, unsigned index) {
    const std::string operand = operand_at(index);
    if (slot.kind == kImmediate) {
      require("{0}.isImm() && ({0}.getImm() == {1})", operand, slot.immediate);
    } else if (slot.kind == kRegister) {
      require("{0}.isReg() && ({0}.getReg() == {1}::{2})", operand, scope_, slot.record->name());
    } else if (slot.repeats) {
      const std::string earlier = operand_at(*slot.repeats);
      const std::string_view kind =
          register_class_of(target_, slot.record) != nullptr ? "Reg" : "Imm";
      require("{0}.is{2}() && {1}.is{2}()", operand, earlier, kind);
      require("({0}.get{2}() == {1}.get{2}())", operand, earlier, kind);
    } else if (slot.name.empty() && !slot.is_tied && slot.record != slot.declared) {
      // The result does not take it, so nothing else will test it.
      require_member(operand, *slot.record);
    }
  }

  /// Gives the value of a slot of the result, and requires that it suits the slot.
  std::string fill(const PatternSlot& slot) {
    if (slot.kind == kRegister) {
      return fmt::format("MCOperand::createReg({}::{})", scope_, slot.record->name());
    }
    if (slot.kind == kImmediate) {
      const std::string value =
          fmt::format("{}({})", predicts_ ? "MachineOperand::CreateImm" : "MCOperand::createImm",
                      slot.immediate);
      require_type(value, *slot.declared);
      return value;
    }
    std::string value = operand_at(slot.counterpart);
    const Record* registers = register_class_of(target_, slot.record);
    if (registers != nullptr && slot.is_tied) return value;
    require_member(value, *slot.record);
    if (!implies(*slot.record, *slot.declared)) require_member(value, *slot.declared);
    return value;
  }

  /// Whether each value of one type is known to be a value of the other.
  bool implies(const Record& type, const Record& other) const {
    const Record* some = register_class_of(target_, &type);
    const Record* all = register_class_of(target_, &other);
    if (some == nullptr || all == nullptr) return &type == &other;
    const ClassAsWritten* sub = target_.part<WrittenClasses>().find(*some);
    const ClassAsWritten* super = target_.part<WrittenClasses>().find(*all);
    return some == all ||
           (sub != nullptr && super != nullptr && super->members.includes(sub->members));
  }

  void require_member(std::string_view value, const Record& type) {
    if (const Record* registers = register_class_of(target_, &type)) {
      require_class(value, *registers);
      return;
    }
    // The test of an `MCOperand` may accept an expression, but that of a `MachineOperand` cannot.
    if (predicts_) require("{}.isImm()", value);
    require_type(value, type);
  }

  void require_class(std::string_view value, const Record& registers) {
    require("{}.isReg()", value);
    if (predicts_) require("{}.getReg().isPhysical()", value);
    const std::string id = target_.part<WrittenClasses>().find(registers) != nullptr
                               ? fmt::format("{}::{}RegClassID", scope_, registers.name())
                               : fmt::format("{0}RegClassByHwModeTables[HwModeId][{0}::{1}]",
                                             scope_, registers.name());
    require("{}MCRegisterClasses[{}].contains({}.getReg())", scope_, id, value);
  }

  void require_type(std::string_view value, const Record& type) {
    const std::optional<unsigned> number = function_.checks.number_of(type);
    if (!number) {
      fail(type.error("compress-untestable-operand",
                      "'{}' needs '{}', to say which values a compression pattern may give it",
                      type.name(), operand_code_field(function_.checks.level()))
               .note(pattern_.record->where, "this pattern uses it"));
    }
    require("{}({}, {}, {})", function_.validator, value, predicts_ ? "&STI" : "STI", *number);
  }

  const Target& target_;
  const CompressionPattern& pattern_;
  Function& function_;
  std::string_view scope_;
  bool predicts_;
  const Form& from_;
  const Form& to_;
  Rule rule_;
};

}  // namespace

std::vector<Function> plan_functions(const Target& target,
                                     std::span<const CompressionPattern> patterns) {
  const std::string scope(target.part<TargetDefinition>().name);
  const OperandChecks assembly(OperandLevel::kAssembly);
  std::vector<Function> functions{
      {Purpose::kCompress, scope + "ValidateMCOperandForCompress", assembly},
      {Purpose::kUncompress, scope + "ValidateMCOperandForUncompress", assembly},
      {Purpose::kPredict, scope + "ValidateMachineOperand",
       OperandChecks(OperandLevel::kCodeGeneration)}};

  std::vector<const CompressionPattern*> order;
  for (const CompressionPattern& pattern : patterns) order.push_back(&pattern);
  for (Function& function : functions) {
    // Rules of one opcode keep the order that the function before gave them (compress/patterns.td).
    std::ranges::stable_sort(order, {}, [&](const CompressionPattern* pattern) {
      return source_of(*pattern, function.purpose).instruction.name;
    });
    for (const CompressionPattern* pattern : order) {
      if (pattern->is_one_way && function.purpose == Purpose::kUncompress) continue;
      function.rules.push_back(RuleBuilder(target, *pattern, function).build());
    }
  }
  return functions;
}

}  // namespace tablewright::compress
