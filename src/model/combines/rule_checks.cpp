#include "model/combines/rule_checks.h"

#include <algorithm>

#include "base/names.h"
#include "model/combines/complaints.h"

namespace tablewright::combines {
namespace {

using Kind = Pattern::Kind;

void check_names(const PatternList& list, const Record& rule) {
  for (const Pattern& pattern : list.all()) {
    const Pattern& first = *list.find(pattern.name);
    if (&first == &pattern) continue;
    refuse(rule, "pattern-named-twice", "{} and {} have the same name", first.text(),
           pattern.text());
  }
}

void check_packs(const Pattern& pattern, const Record& rule) {
  for (const PatternOperand& operand : pattern.operands) {
    if (!operand.type.is_pack()) continue;
    if (operand.is_output || operand.value) {
      refuse(rule, "misplaced-type", "'{}' is an {} of {}, so it cannot be a GIVariadic",
             operand.text(), operand.is_output ? "output" : "immediate", pattern.text());
    }
    if (!pattern.is_variadic()) {
      refuse(rule, "misplaced-type",
             "'${}' is a GIVariadic, but '{}' has a fixed number of operands", operand.name,
             pattern.op->name());
    }
  }
}

void check_matched(const Pattern& pattern, const CombineRule& rule) {
  const Record& record = *rule.record;
  if (pattern.is_builtin()) {
    refuse(record, "misplaced-pattern", "{} belongs in 'apply', not in 'match'", pattern.text());
  }
  if (pattern.kind == Kind::kAnyOpcode && &pattern != rule.root) {
    refuse(record, "misplaced-pattern", "{} can only be the root, which is {}", pattern.text(),
           rule.root->text());
  }
  if (!pattern.flags.copied.empty()) {
    refuse(record, "misplaced-flags", "{} names the flags of '${}', which only 'apply' can do",
           pattern.text(), pattern.flags.copied.front());
  }
  check_packs(pattern, record);
  for (const PatternOperand& operand : pattern.operands) {
    if (operand.type.kind == OperandType::Kind::kTypeOf) {
      refuse(record, "misplaced-type", "'{}' is matched by '{}', so its type cannot be a GITypeOf",
             operand.text(), pattern.op->name());
    }
    if (operand.type.is_pack() && &operand != &pattern.operands.back()) {
      refuse(record, "misplaced-type",
             "'${}' stands for all remaining operands, so it must come last in {}", operand.name,
             pattern.text());
    }
  }
}

void check_builtin(const Pattern& builtin, const CombineRule& rule) {
  const Record& record = *rule.record;
  const Pattern& root = *rule.root;
  if (builtin.kind == Kind::kReplaceRegister) {
    const std::string_view old = builtin.operands.front().name;
    if (rule.match.producer_of(old) == &root) return;
    refuse(record, "bad-builtin",
           "GIReplaceReg can replace only an output of the root {}, which '${}' is not",
           root.text(), old);
  }
  if (rule.apply.all().size() > 1) {
    refuse(record, "bad-builtin", "GIEraseRoot must be alone in 'apply'");
  }
  if (root.kind != Kind::kInstruction || root.output_count > 0) {
    refuse(record, "bad-builtin",
           "GIEraseRoot can erase only an instruction without outputs, which {} is not",
           root.text());
  }
}

void check_applied(const Pattern& pattern, const CombineRule& rule) {
  const Record& record = *rule.record;
  if (pattern.kind == Kind::kAnyOpcode || pattern.kind == Kind::kFragment) {
    refuse(record, "misplaced-pattern", "{} belongs in 'match', not in 'apply'", pattern.text());
  }
  if ((pattern.kind == Kind::kCode) != rule.applies_code()) {
    refuse(record, "mixed-apply", "'apply' must be all C++ code or have none, but has {} and {}",
           rule.apply.all().front().text(), pattern.text());
  }
  if (pattern.kind == Kind::kCode) return;
  if (rule.root->kind == Kind::kAnyOpcode) {
    refuse(record, "mixed-apply",
           "'wip_match_opcode' names no operands, so 'apply' must be C++ code and not {}",
           pattern.text());
  }
  check_packs(pattern, record);
  for (const PatternOperand& operand : pattern.operands) {
    const OperandType& type = operand.type;
    if (type.kind != OperandType::Kind::kTypeOf || rule.match.mentions(type.source)) continue;
    refuse(record, "unknown-operand", "'{}' takes its type from '${}', which 'match' lacks{}",
           operand.text(), type.source, suggestion(type.source, rule.match.operand_names()));
  }
  for (const std::string_view name : pattern.flags.copied) {
    const Pattern* source = rule.match.find(name);
    if (source != nullptr && source->kind == Kind::kInstruction) continue;
    refuse(record, "bad-flag", "{} copies the flags of '${}', which is no matched instruction",
           pattern.text(), name);
  }
  if (pattern.is_builtin()) check_builtin(pattern, rule);
}

}  // namespace

void check_rule(const CombineRule& rule, Diagnostics& diagnostics) {
  const Record& record = *rule.record;
  check_names(rule.match, record);
  check_names(rule.apply, record);
  for (const Pattern& pattern : rule.match.all()) {
    check_matched(pattern, rule);
    if (pattern.kind == Kind::kCode && pattern.code.source.find("return") == std::string::npos) {
      diagnostics.report(
          caution(record, "no-return", "{} must return whether the rule matches", pattern.text()));
    }
  }
  for (const Pattern& pattern : rule.apply.all()) check_applied(pattern, rule);
  if (!rule.data.empty() && !rule.applies_code()) {
    refuse(record, "mixed-apply", "'${}' is a GIDefMatchData, so 'apply' must be C++ code",
           rule.data.front().name);
  }
}

}  // namespace tablewright::combines
