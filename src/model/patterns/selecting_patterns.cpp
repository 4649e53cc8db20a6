#include "model/patterns/selecting_patterns.h"

#include <absl/container/flat_hash_set.h>

#include "model/field_key.h"

namespace tablewright {
namespace {

/// Empty if it is missing or unset. Anything but a list counts as a list of one.
std::vector<ValueRef> elements(ValueRef value) {
  if (!value.exists() || value.is_unset()) return {};
  return value.as_list().value_or(std::vector{value});
}

/// `bodies` is the field that holds what a fragment stands for, or null to stay out of fragments.
void add_parts(ValueRef value, const FieldKey* bodies, std::vector<ValueRef>& queue) {
  if (const std::optional<Dag> dag = value.as_dag()) {
    queue.push_back(dag->op());
    for (std::size_t i = 0; i < dag->size(); ++i) queue.push_back(dag->argument(i));
  } else if (const Record* record = value.as_record(); record != nullptr && bodies != nullptr) {
    for (const ValueRef body : elements(bodies->find(*record))) queue.push_back(body);
  }
}

/// Looks for one record in many trees. Trees share much, so it remembers where the record is not.
class Search {
 public:
  Search(const Record* wanted, const FieldKey* bodies) : wanted_(wanted), bodies_(bodies) {}

  bool finds_in(std::vector<ValueRef> queue) {
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const ValueRef value = queue[next];
      const Record* record = value.as_record();
      if (record != nullptr && record == wanted_) {
        for (const ValueRef met : queue) seen_.erase(met.handle().raw());
        return true;
      }
      if (seen_.insert(value.handle().raw()).second) add_parts(value, bodies_, queue);
    }
    return false;
  }

 private:
  const Record* wanted_;
  const FieldKey* bodies_;
  absl::flat_hash_set<std::uint32_t> seen_;
};

}  // namespace

std::vector<SelectingPattern> patterns_selecting(const RecordSet& records,
                                                 const Record& instruction) {
  std::vector<SelectingPattern> found;
  Search switched_off(records.find_record("null_frag"), nullptr);
  const auto add = [&](const Record& record, std::string_view field, std::vector<ValueRef> result) {
    const std::vector<ValueRef> source = elements(record.find(field));
    if (source.empty() || switched_off.finds_in(source)) return;
    found.push_back({&record, source, std::move(result), elements(record.find("Predicates"))});
  };
  add(instruction, "Pattern", {});

  const FieldKey bodies(records, "Fragments");
  const FieldKey results(records, "ResultInstrs");
  const Class* pattern_class = records.find_class("Pattern");
  if (pattern_class == nullptr) return found;
  Search selects(&instruction, &bodies);
  for (const Record* record : records.records_of(*pattern_class)) {
    std::vector<ValueRef> result = elements(results.find(*record));
    if (selects.finds_in(result)) add(*record, "PatternToMatch", std::move(result));
  }
  return found;
}

std::unordered_set<const Record*> records_in_results(const RecordSet& records,
                                                     std::span<const Record* const> patterns) {
  std::vector<ValueRef> queue;
  const auto add = [&](const Record* record, std::string_view field) {
    for (const ValueRef tree : elements(record->find(field))) queue.push_back(tree);
  };
  for (const Record* pattern : patterns) add(pattern, "ResultInstrs");
  for (const Record* fragment : records.derived_from(records.find_class("OutPatFrag"))) {
    add(fragment, "Fragments");
  }
  const FieldKey bodies(records, "Fragments");
  absl::flat_hash_set<std::uint32_t> seen;
  std::unordered_set<const Record*> found;
  while (!queue.empty()) {
    const ValueRef value = queue.back();
    queue.pop_back();
    if (!seen.insert(value.handle().raw()).second) continue;
    if (const Record* record = value.as_record()) found.insert(record);
    add_parts(value, &bodies, queue);
  }
  return found;
}

}  // namespace tablewright
