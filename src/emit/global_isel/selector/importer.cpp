#include "emit/global_isel/selector/importer.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "emit/global_isel/selector/draft.h"
#include "model/target.h"

namespace tablewright::selector {
namespace {

struct Wording {
  std::string_view code;
  /// {0} is the subject in quotes, and {1} without them.
  std::string_view text;
};

/// By `Skip::Cause`.
constexpr auto kWordings = std::to_array<Wording>({
    {"opted-out", "it sets GISelShouldIgnore"},
    {"bfloat", "it matches {0}, which GlobalISel cannot tell from the f16 of the same size"},
    {"unmapped-node", "no generic instruction stands for {0}; name one with a GINodeEquiv"},
    {"leaf-at-root", "it matches {0} alone, and GlobalISel starts from an instruction"},
    {"predicate-without-code",
     "the predicate of {0} is only for SelectionDAG; give it GISelPredicateCode"},
    {"leaf-predicate-without-code",
     "the predicate of {0} is only for SelectionDAG; give it GISelLeafPredicateCode"},
    {"hidden-operand",
     "the predicate of {0} reads a value that is no operand of a matched instruction"},
    {"unmapped-complex-pattern",
     "the complex pattern {0} has no matcher; define a GIComplexOperandMatcher that is its "
     "GIComplexPatternEquiv"},
    {"shared-complex-part",
     "'${1}' is a part of two complex patterns, which cannot be compared; give each its own name"},
    {"unsupported-type",
     "GlobalISel has no type for {0}; state an integer, floating-point or vector type"},
    {"condition-code", "its comparison needs a CondCode, such as SETEQ, in place of {0}"},
    {"not-an-intrinsic", "{0} stands for a call of an intrinsic, but names none"},
    {"value-count", "{0} is an operand, so it must give exactly one value"},
    {"unsupported-leaf",
     "{0} cannot be matched as an operand; write a register class, a type or a complex pattern"},
    {"saturation-width", "{0} must saturate to the width of its result"},
    {"unmapped-transform",
     "the transform {0} has no renderer; define a GICustomOperandRenderer that is its "
     "GISDNodeXFormEquiv"},
    {"not-an-instruction", "its result needs an instruction in place of {0}"},
    {"unsupported-operand",
     "{0} cannot be an operand of its result; write a register class or a type before the name, "
     "or nothing"},
    {"operand-count", "it does not give {0} exactly the operands that its definition lists"},
    {"too-few-results", "{0} has too few outputs for the values that it must give"},
    {"unused-result",
     "{0} has no output for the matched value; match a fragment that sets HasNoUse"},
    {"physical-result", "it sets the physical register {0}; select it in C++"},
    {"optional-output", "the default of the optional output {0} must be a register or zero_reg"},
    {"not-an-index", "its result needs a SubRegIndex in place of {0}"},
    {"unknown-class",
     "the register class of {0} is not known; write a class before each name in the result, or "
     "use COPY_TO_REGCLASS"},
    {"index-not-in-class", "no register class fits the sub-register {0} of its operand"},
    {"needs-copy",
     "only some registers of {0} have the sub-register; narrow the class with COPY_TO_REGCLASS"},
    {"untyped-name", "in this release of LLVM, its result needs a class or a type before '${1}'"},
    {"newer-release", "{0} cannot stand there in this release of LLVM"},
});
static_assert(kWordings.size() == static_cast<std::size_t>(Skip::Cause::kNewerRelease) + 1);

/// Unless types are extended. Before, GlobalISel takes bf16 for any other 16 bits throughout.
constexpr Releases kSkipsBrainFloats = after(kLlvm19);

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
  const Release release = draft.importer.target.release();
  rule.set_score(pattern.complexity);
  for (const Record* predicate : pattern.condition->predicates) rule.require_feature(*predicate);
  if (!pattern.condition->mode_code.empty()) rule.require_mode(pattern.condition->mode_code);
  for (const TypedNode* root : {pattern.result, pattern.source}) {
    for (const PredicateCall& call : root->predicates()) {
      if (!can_stand_at_root(*call.predicate, release)) {
        return Skip{Cause::kPredicateWithoutCode, call.predicate->name};
      }
    }
  }
  rule.ignores_copies = draft.importer.counterparts.ignores_copies(*pattern.record).value_or(false);
  if (const MaybeSkip skip = import_source(draft, *pattern.source)) return skip;
  return import_result(draft, pattern);
}

}  // namespace

std::string_view Skip::code() const { return kWordings[static_cast<std::size_t>(cause)].code; }

std::string Skip::explanation() const {
  const std::string quoted = subject.empty() ? "a number" : fmt::format("'{}'", subject);
  return fmt::format(fmt::runtime(kWordings[static_cast<std::size_t>(cause)].text), quoted,
                     subject);
}

const ComplexPart* Draft::find_part(std::string_view name) const {
  const auto found = std::ranges::find(complex_parts, name, &ComplexPart::name);
  return found != complex_parts.end() ? &*found : nullptr;
}

std::string_view subject_of(const TypedNode& node) {
  return node.record() != nullptr ? node.term->name : node.name;
}

Importer::Importer(const Patterns& all, gisel::RuleSet& rules)
    : target(rules.target),
      has_extended_types(rules.options.extended_types),
      patterns(all),
      counterparts(rules.target.part<Counterparts>()),
      classes(rules.target, patterns),
      rules_(rules),
      in_its_mode_(rules.target.part<TypeSetTable>()),
      low_level_types_(1) {
  for (const MachineType& type : patterns.types().all()) {
    low_level_types_.push_back(gisel::LowLevelType::of(type, has_extended_types));
  }
}

Importer::Outcome Importer::import(const Pattern& listed) {
  const Pattern& pattern = in_its_mode_(listed);
  // These two take no rule number.
  if (pattern.is_hidden_from_global_isel) return {Skip{Cause::kOptedOut}};
  if (kSkipsBrainFloats.has(target.release()) && !has_extended_types) {
    if (const MachineType* type = find_brain_float(*pattern.source)) {
      return {Skip{Cause::kBrainFloat, type->name}};
    }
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
