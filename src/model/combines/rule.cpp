#include "model/combines/rule.h"

#include <algorithm>
#include <iterator>

#include "base/names.h"
#include "model/combines/complaints.h"
#include "model/combines/limits.h"
#include "model/combines/pattern_reader.h"
#include "model/combines/rule_checks.h"
#include "model/record_queries.h"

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
  const Dag first = record.get_dag("Action0");
  const Dag second = record.get_dag("Action1");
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
         rule.root_name, suggestion(rule.root_name, rule.match.operand_names()));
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

}  // namespace tablewright::combines
