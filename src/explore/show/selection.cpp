#include "explore/show/selection.h"

#include <algorithm>
#include <unordered_map>

#include "emit/global_isel/selector/importer.h"
#include "emit/global_isel/table/rule_set.h"
#include "model/patterns/selecting_patterns.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

std::string text_of(const std::vector<ValueRef>& trees) {
  std::string text;
  for (const ValueRef tree : trees) text.append(text.empty() ? "" : ", ").append(tree.to_string());
  return text;
}

PatternSummary summarise(const SelectingPattern& pattern, const SourceFiles& sources) {
  const std::vector<Location> places = listed_locations(*pattern.record);
  PatternSummary summary{sources.file_and_line(places.front()),
                         places.size() > 1 ? sources.file_and_line(places.back()) : "",
                         text_of(pattern.source), text_of(pattern.result)};
  for (const ValueRef it : pattern.predicates) summary.predicates.push_back(it.to_string());
  return summary;
}

void count(const selector::MaybeSkip& skip, ImportSummary& summary) {
  if (!skip) {
    ++summary.rules;
    return;
  }
  std::string text = skip->explanation();
  const auto known = std::ranges::find(summary.skipped, text, &ImportSummary::Reason::text);
  if (known != summary.skipped.end()) {
    ++known->forms;
  } else {
    summary.skipped.push_back({skip->code(), std::move(text), 1});
  }
}

/// A record that has an error gets no entry.
std::unordered_map<const Record*, ImportSummary> import_all(const Target& target,
                                                            std::span<const Record* const> records,
                                                            Diagnostics& faults) {
  const Patterns patterns(target, records, faults);
  gisel::RuleSet rules(target, {});
  selector::Importer importer(patterns, rules);
  std::unordered_map<const Record*, ImportSummary> outcomes;
  for (const Record* record : records) outcomes.try_emplace(record);
  for (const Record* record : patterns.left_out()) outcomes.erase(record);
  for (const Pattern& pattern : patterns.all()) {
    const auto outcome = outcomes.find(pattern.record);
    if (outcome == outcomes.end()) continue;
    if (!faults.attempt([&] { count(importer.import(pattern).skip, outcome->second); })) {
      outcomes.erase(outcome);
    }
  }
  return outcomes;
}

}  // namespace

std::vector<PatternSummary> summarise_patterns(const Target& target, const Record& instruction,
                                               Diagnostics& diagnostics) {
  std::vector<PatternSummary> summaries;
  std::vector<const Record*> records;
  for (const SelectingPattern& pattern : patterns_selecting(target.records(), instruction)) {
    summaries.push_back(summarise(pattern, target.records().sources));
    records.push_back(pattern.record);
  }
  if (records.empty()) return summaries;

  Diagnostics faults;
  faults.attempt([&] {
    auto outcomes = import_all(target, records, faults);
    for (std::size_t i = 0; i < records.size(); ++i) {
      if (auto found = outcomes.extract(records[i])) {
        summaries[i].global_isel = std::move(found.mapped());
      }
    }
  });
  for (Diagnostic fault : faults.all()) {
    fault.severity = Severity::kWarning;
    diagnostics.report(std::move(fault));
  }
  return summaries;
}

}  // namespace tablewright
