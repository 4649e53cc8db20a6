#include "emit/global_isel/selector/importer.h"

#include <algorithm>

#include "emit/global_isel/selector/draft.h"
#include "emit/global_isel/selector/predicates.h"
#include "model/target.h"

namespace tablewright::selector {
namespace {

const MachineType* find_brain_float(const TypedNode& node) {
  for (const TypeSet* types : node.type_sets()) {
    if (types->first->scalar->is("bf16")) return types->first;
  }
  for (const TypedNode* operand : node.operands()) {
    if (const MachineType* found = find_brain_float(*operand)) return found;
  }
  return nullptr;
}

MaybeSkip fill(Draft& draft, const Pattern& pattern) {
  gisel::RuleBuilder& rule = draft.rule;
  rule.set_score(pattern.complexity);
  for (const Record* predicate : pattern.condition->predicates) rule.require_feature(*predicate);
  if (!pattern.condition->mode_code.empty()) rule.require_mode(pattern.condition->mode_code);
  for (const TypedNode* root : {pattern.result, pattern.source}) {
    for (const PredicateCall& call : root->predicates()) {
      if (!can_stand_at_root(*call.predicate)) {
        return Skip{Cause::kPredicateWithoutCode, call.predicate->name};
      }
    }
  }
  rule.ignores_copies = draft.importer.counterparts.ignores_copies(*pattern.record).value_or(false);
  if (const MaybeSkip skip = import_source(draft, *pattern.source)) return skip;
  return import_result(draft, pattern);
}

}  // namespace

const ComplexPart* Draft::find_part(std::string_view name) const {
  const auto found = std::ranges::find(complex_parts, name, &ComplexPart::name);
  return found != complex_parts.end() ? &*found : nullptr;
}

std::string_view subject_of(const TypedNode& node) {
  return node.record() != nullptr ? node.term->name : node.name;
}

Importer::Importer(const Patterns& all, gisel::RuleSet& rules)
    : patterns(all),
      counterparts(rules.target.part<Counterparts>()),
      classes(rules.target, patterns),
      rules_(rules),
      low_level_types_(1) {
  for (const MachineType& type : patterns.types().all()) {
    low_level_types_.push_back(gisel::LowLevelType::of(type));
  }
}

Importer::Outcome Importer::import(const Pattern& pattern) {
  // These two take no rule number.
  if (pattern.is_hidden_from_global_isel) return {Skip{Cause::kOptedOut}};
  if (const MachineType* type = find_brain_float(*pattern.source)) {
    return {Skip{Cause::kBrainFloat, type->name}};
  }
  gisel::RuleBuilder rule(rules_, *pattern.record, pattern.source->name);
  Draft draft{*this, rule};
  if (const MaybeSkip skip = fill(draft, pattern)) return {skip};
  rule.finish();
  return {std::nullopt, rule.number()};
}

std::optional<gisel::LowLevelType> Importer::low_level_type(const TypeSet& types) const {
  return types.is_uniform && types.is_exact ? low_level_type(*types.first) : std::nullopt;
}

}  // namespace tablewright::selector
