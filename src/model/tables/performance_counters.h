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

/// A counter of cycles or of micro-operations.
struct MainCounter {
  /// Empty if the processor has no such counter, or if it has only numbers.
  std::string_view name;
  /// The processor's own numbers for it, which outrank the name. -1 is for none.
  std::int64_t event = -1;
  std::int64_t unit_mask = 0;

  bool is_raw() const { return event != -1; }
};

/// A record of class `ProcPfmCounters`.
struct CounterSet {
  std::string_view name;
  MainCounter cycles;
  MainCounter micro_ops;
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
