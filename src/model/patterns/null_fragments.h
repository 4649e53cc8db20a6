#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <optional>

#include "records/record_set.h"

namespace tablewright {

/// A multiclass is given `null_frag` for an operator to do without a pattern. This finds it, and
/// remembers the dags that it has seen, so use one for many patterns, and on one thread.
class NullFragments {
 public:
  explicit NullFragments(const RecordSet& records) : record_(records.find_record("null_frag")) {}

  bool are_in(ValueRef pattern) {
    const std::optional<Dag> dag = pattern.as_dag();
    if (!dag) return record_ != nullptr && pattern.as_record() == record_;
    const std::uint32_t handle = pattern.handle().raw();
    if (const auto found = known_.find(handle); found != known_.end()) return found->second;
    bool is_found = are_in(dag->op());
    for (std::size_t i = 0; i < dag->size() && !is_found; ++i) is_found = are_in(dag->argument(i));
    return known_[handle] = is_found;
  }

 private:
  const Record* record_;
  /// By the handle of a dag.
  absl::flat_hash_map<std::uint32_t, bool> known_;
};

}  // namespace tablewright
