#include "model/combines/rule.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>

#include "base/names.h"
#include "model/combines/complaints.h"
#include "model/combines/limits.h"
#include "model/combines/pattern_reader.h"
#include "model/record_queries.h"
#include "records/record_set.h"

namespace tablewright::combines {
namespace {

using Kind = Pattern::Kind;

void read_definitions(CombineRule& rule) {
  const Record& record = *rule.record;
  const Dag definitions = record.get_dag("Defs");
  if (!definitions.has_op("defs")) {
    refuse(record, "bad-definitions", "'{}' must be '(defs root:$name, ...)'",
           definitions.value().to_string());
  }
  std::size_t root_count = 0;
  for (std::size_t i = 0; i < definitions.size(); ++i) {
    const Record* kind = definitions.argument(i).as_record();
    if (kind != nullptr && kind->name() == "root") {
      rule.root_name = definitions.name(i);
      ++root_count;
    } else if (kind != nullptr && is_of_class(*kind, "GIDefMatchData")) {
      rule.data.push_back({definitions.name(i), kind->get_string("Type")});
    } else {
      refuse(record, "bad-definitions", "'{}' in 'defs' is neither 'root' nor a GIDefMatchData",
             definitions.argument(i).to_string());
    }
  }
  if (root_count != 1) {
    refuse(record, "bad-definitions", "'defs' must name one root, but names {}", root_count);
  }
}

void read_patterns(CombineRule& rule, PatternReader& reader) {
  const Record& record = *rule.record;
  // These fields were renamed when `combine` came.
  const bool has_actions = record.find("Action0").exists();
  const Dag first = record.get_dag(has_actions ? "Action0" : "Match");
  const Dag second = record.get_dag(has_actions ? "Action1" : "Apply");
  std::vector<Pattern> match;
  std::vector<Pattern> apply;
  if (first.has_op("match") && second.has_op("apply")) {
    match = reader.read(first, record);
    apply = reader.read(second, record);
  } else if (first.has_op("combine") && second.has_op("empty_action")) {
    for (Pattern& pattern : reader.read(first, record)) {
      (pattern.kind == Kind::kCode ? apply : match).push_back(std::move(pattern));
    }
    if (match.empty() || apply.empty()) {
      refuse(record, "no-patterns", "'combine' has no {}",
             match.empty() ? "pattern to match" : "C++ code to run");
    }
  } else {
    refuse(record, "bad-actions",
           "'defs' must be followed by '(match ...), (apply ...)' or by '(combine ...)' alone");
  }
  rule.match = PatternList(std::move(match), record);
  rule.apply = PatternList(std::move(apply), record);
}

const Pattern& find_root(const CombineRule& rule) {
  if (const Pattern* named = rule.match.find(rule.root_name)) return *named;
  if (const Pattern* producer = rule.match.producer_of(rule.root_name)) return *producer;
  if (rule.match.mentions(rule.root_name)) {
    refuse(*rule.record, "bad-root",
           "the root '${}' is only read by 'match'; it must be an output, or a pattern's name",
           rule.root_name);
  }
  refuse(*rule.record, "bad-root", "'match' has no operand or pattern for the root '${}'{}",
         rule.root_name, label_suggestion(rule.root_name, rule.match.operand_names()));
}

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
  refuse_copied_flags(pattern, record);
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
           operand.text(), type.source, label_suggestion(type.source, rule.match.operand_names()));
  }
  for (const std::string_view name : pattern.flags.copied) {
    const Pattern* source = rule.match.find(name);
    if (source != nullptr && source->kind == Kind::kInstruction) continue;
    refuse(record, "bad-flag", "{} copies the flags of '${}', which is no matched instruction",
           pattern.text(), name);
  }
  if (pattern.is_builtin()) check_builtin(pattern, rule);
}

/// Checks that each pattern, type and flag stands where it may. The rule needs its patterns and its
/// root. Throws a `Failure`; warnings go to `diagnostics`.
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

/// The root is erased, so something else must define what it did.
std::vector<const Pattern*> find_replacements(const CombineRule& rule) {
  const Pattern& root = *rule.root;
  if (rule.applies_code() || rule.apply.all().front().kind == Kind::kEraseRoot) return {};
  const Pattern* namesake = rule.apply.find(rule.root_name);
  std::span<const PatternOperand> outputs = root.outputs();
  if (root.fragment != nullptr && root.fragment->root) {
    outputs = outputs.subspan(*root.fragment->root, 1);
  }
  if (outputs.empty()) {
    if (namesake != nullptr) return {namesake};
    refuse(*rule.record, "root-not-replaced",
           "the root {} has no outputs, so 'apply' must name its replacement ':${}'", root.text(),
           rule.root_name);
  }

  std::vector<const Pattern*> replacements;
  for (const PatternOperand& output : outputs) {
    const Pattern* producer = rule.apply.producer_of(output.name);
    if (producer == nullptr) {
      refuse(*rule.record, "root-not-replaced",
             "the root {} is erased, so 'apply' must define its output '{}' anew", root.text(),
             output.text());
    }
    if (std::ranges::count(replacements, producer) == 0) replacements.push_back(producer);
  }
  if (namesake != nullptr && std::ranges::count(replacements, namesake) == 0) {
    refuse(*rule.record, "root-not-replaced",
           "{} has the name of the root, but defines none of the outputs of {}", namesake->text(),
           root.text());
  }
  return replacements;
}

std::size_t alternative_count(const Pattern& pattern) {
  return pattern.fragment != nullptr ? pattern.fragment->alternatives.size() : 1;
}

std::vector<Permutation> list_permutations(const CombineRule& rule) {
  const std::span<const Pattern> patterns = rule.match.all();
  std::size_t count = 1;
  for (const Pattern& pattern : patterns) {
    count *= alternative_count(pattern);
    if (count <= limits::kCombinePermutations) continue;
    refuse(*rule.record, "too-many-permutations",
           "the alternatives of the fragments combine in over {} ways, which no rule may",
           limits::kCombinePermutations);
  }
  if (const std::int64_t most = rule.record->get_int("MaxPermutations");
      most > 0 && std::cmp_greater(count, most)) {
    refuse(*rule.record, "too-many-permutations",
           "the alternatives of the fragments combine in {} ways, but MaxPermutations is {}", count,
           most);
  }

  std::vector<Permutation> permutations(count, Permutation(patterns.size()));
  for (std::size_t number = 0; number < count; ++number) {
    for (std::size_t rest = number, i = patterns.size(); i-- > 0;) {
      permutations[number][i] = rest % alternative_count(patterns[i]);
      rest /= alternative_count(patterns[i]);
    }
  }
  return permutations;
}

}  // namespace

CombineRule::CombineRule(const Record& rule, PatternReader& reader, Diagnostics& diagnostics)
    : record(&rule) {
  read_definitions(*this);
  read_patterns(*this, reader);
  spread_types({&match, &apply}, rule);
  root = &find_root(*this);
  check_rule(*this, diagnostics);
  type_groups = infer_types(match, apply, rule);
  replacements = find_replacements(*this);
  permutations = list_permutations(*this);
  if (rule.find("Predicates").exists()) predicates = rule.get_records("Predicates");
  std::erase_if(predicates, [](const Record* it) { return it->get_string("CondString").empty(); });
}

Combiner::Combiner(const Record& combiner, Diagnostics& diagnostics)
    : record(&combiner),
      class_name(combiner.get_string("Classname")),
      method_name(combiner.get_string("CombineAllMethodName")) {
  absl::flat_hash_set<const Record*> seen;
  for (std::vector<const Record*> pending{&combiner}; !pending.empty();) {
    const Record& next = *pending.back();
    pending.pop_back();
    if (!seen.insert(&next).second) {
      diagnostics.report(warning(next.where, "repeated-rule",
                                 "'{}' lists '{}' more than once, and only the first counts",
                                 combiner.name(), next.name()));
    } else if (&next != &combiner && next.get("Rules").is_unset()) {
      rules.push_back(&next);
    } else {
      const std::vector<const Record*> members = next.get_records("Rules");
      pending.insert(pending.end(), members.rbegin(), members.rend());
    }
  }
}

std::string combiner_hint(const RecordSet& records) {
  std::string names;
  for (const Record* combiner : records.derived_from(records.find_class("GICombiner"))) {
    names += fmt::format("{}{}", names.empty() ? "" : ", ", combiner->name());
  }
  return fmt::format("; the description has {}", names.empty() ? "no GICombiner" : names);
}

}  // namespace tablewright::combines
