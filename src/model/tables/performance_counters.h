// The hardware counters with which each processor is measured, by their names in libpfm.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;

/// Counts the micro-operations that go to one of the scheduling model's resources.
struct IssueCounter {
  std::string_view counter;
  std::string_view resource;
};

/// Counts events, such as cache misses, that would spoil a measurement.
struct ValidationCounter {
  std::string_view counter;
  std::string_view event;
  std::int64_t event_number;
};

/// A record of class `ProcPfmCounters`.
struct CounterSet {
  std::string_view name;
  /// These two are empty if the processor has no such counter.
  std::string_view cycles;
  std::string_view micro_ops;
  std::vector<IssueCounter> issue;
  /// By event number.
  std::vector<ValidationCounter> validation;
};

struct CounterBinding {
  /// Empty for the set that serves all other processors.
  std::string_view processor;
  std::string_view set;
};

/// A part of `Target`.
struct PerformanceCounters {
  explicit PerformanceCounters(const Target& target);

  /// In natural order of name.
  std::vector<CounterSet> sets;
  /// In bytewise order of processor.
  std::vector<CounterBinding> bindings;
};

}  // namespace tablewright
