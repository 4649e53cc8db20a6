#include "explore/show/selection.h"

#include <algorithm>

#include "command/lookup.h"
#include "model/patterns/selecting_patterns.h"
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

}  // namespace

std::vector<PatternSummary> summarise_patterns(const Query& query, const Record& instruction) {
  std::vector<PatternSummary> summaries;
  std::vector<const Record*> records;
  for (const SelectingPattern& pattern : patterns_selecting(query.records, instruction)) {
    summaries.push_back(summarise(pattern, query.records.sources));
    records.push_back(pattern.record);
  }
  if (records.empty()) return summaries;

  const Action& selector = find_action(query, "gen-global-isel");
  Diagnostics faults;
  faults.attempt([&] {
    const auto uptakes =
        selector.analyse({query.records, query.target, FlagValues(), "", faults}, records);
    for (std::size_t i = 0; i < records.size(); ++i) summaries[i].global_isel = uptakes[i];
  });
  for (Diagnostic fault : faults.all()) {
    fault.severity = Severity::kWarning;
    query.diagnostics.report(std::move(fault));
  }
  return summaries;
}

}  // namespace tablewright
