#include "records/record_set.h"

#include <algorithm>

#include "base/names.h"

namespace tablewright {
namespace {

template <typename T>
void enter(std::vector<const T*>& by_name, const T& named) {
  if (index_of(named.symbol) >= by_name.size()) by_name.resize(index_of(named.symbol) + 1);
  by_name[index_of(named.symbol)] = &named;
}

/// Sorts beside the names, so that a comparison follows one pointer and not three.
template <typename T, typename Less>
std::vector<const T*> sorted_by_name(std::vector<const T*> records, Less less) {
  std::vector<std::pair<std::string_view, const T*>> named;
  named.reserve(records.size());
  for (const T* record : records) named.emplace_back(record->name(), record);
  std::ranges::sort(named, less, [](const auto& pair) { return pair.first; });
  std::ranges::transform(named, records.begin(), [](const auto& pair) { return pair.second; });
  return records;
}

}  // namespace

std::vector<const Record*> RecordSet::sorted_records() const {
  return sorted_by_name(records_, std::less());
}

std::vector<const Class*> RecordSet::sorted_classes() const {
  return sorted_by_name(store.classes, std::less());
}

std::vector<const Record*> RecordSet::derived_from(const Class* base) const {
  if (base == nullptr) return {};
  std::vector<const Record*> found;
  const Lineage* previous = nullptr;  // Neighbours mostly share their parents.
  bool matches = false;
  for (const Record* record : records_) {
    if (std::exchange(previous, record->lineage) != record->lineage) matches = record->is_a(base);
    if (matches) found.push_back(record);
  }
  return sorted_by_name(std::move(found), natural_less);
}

std::vector<const Record*> RecordSet::derived_from(std::string_view class_name) const {
  if (const Class* base = find_class(class_name)) return derived_from(base);
  std::vector<std::string_view> names;
  for (const Class& known : classes_) names.push_back(known.name());
  fail(start(), "missing-class", "the description has no class named '{}'{}", class_name,
       suggestion(class_name, names));
}

Class& RecordSet::add_class(Symbol name) {
  Class& added = classes_.emplace_back();
  added.store = &store;
  added.symbol = name;
  added.index = static_cast<std::uint32_t>(store.classes.size());
  added.family = {added.index};
  store.classes.push_back(&added);
  enter(classes_by_name_, added);
  return added;
}

void RecordSet::add_record(const Record& record) {
  records_.push_back(&record);
  enter(records_by_name_, record);
}

}  // namespace tablewright
