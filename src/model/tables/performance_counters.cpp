#include "model/tables/performance_counters.h"

#include <algorithm>

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

std::string_view get_filled(const Record& counter, std::string_view field, const Record& set) {
  const std::string_view text = counter.get_string(field);
  if (text.empty()) {
    fail(counter.error("empty-counter-name", "a counter of '{}' has an empty '{}'", set.name(),
                       field));
  }
  return text;
}

std::vector<IssueCounter> read_issue_counters(const Record& set) {
  const std::vector<const Record*> records = set.get_records("IssueCounters");
  std::vector<IssueCounter> counters;
  for (const Record* record : records) {
    const std::string_view resource = get_filled(*record, "ResourceName", set);
    const auto earlier = std::ranges::find(counters, resource, &IssueCounter::resource);
    if (earlier != counters.end()) {
      fail(record
               ->error("duplicate-counter", "'{}' has a second counter for the resource '{}'",
                       set.name(), resource)
               .note(records[earlier - counters.begin()]->where, "the first is here"));
    }
    counters.push_back({get_filled(*record, "Counter", set), resource});
  }
  return counters;
}

std::vector<ValidationCounter> read_validation_counters(const Record& set) {
  std::vector<ValidationCounter> counters;
  for (const Record* record : set.get_records("ValidationCounters")) {
    const Record& event = record->get_record("EventType");
    counters.push_back(
        {get_filled(*record, "Counter", set), event.name(), event.get_int("EventNumber")});
  }
  std::ranges::stable_sort(counters, {}, &ValidationCounter::event_number);
  return counters;
}

MainCounter read_main_counter(const Record& record, const FieldWidths& widths) {
  MainCounter counter{record.get_string("Counter")};
  if (record.find("EventSelect").exists()) {
    counter.event = widths.counter_event.read(record, "EventSelect");
  }
  if (counter.is_raw()) counter.unit_mask = widths.counter_mask.read(record, "UMask");
  return counter;
}

CounterSet read_set(const Record& set, const FieldWidths& widths) {
  return {.name = set.name(),
          .cycles = read_main_counter(set.get_record("CycleCounter"), widths),
          .micro_ops = read_main_counter(set.get_record("UopsCounter"), widths),
          .issue = read_issue_counters(set),
          .validation = read_validation_counters(set)};
}

}  // namespace

PerformanceCounters::PerformanceCounters(const Target& target) {
  Diagnostics faults;
  for (const Record* set : target.records().derived_from("ProcPfmCounters")) {
    faults.attempt([&] { sets.push_back(read_set(*set, target.widths())); });
  }
  faults.fail_on_errors();
  for (const Record* binding : target.records().derived_from("PfmCountersBinding")) {
    bindings.push_back({binding->get_string("CpuName"), binding->get_record("Counters").name()});
  }
  std::ranges::stable_sort(bindings, {}, &CounterBinding::processor);
}

}  // namespace tablewright
