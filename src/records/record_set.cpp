#include "records/record_set.h"

#include <algorithm>

#include "base/names.h"

namespace tablewright {
namespace {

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

/// Asks once for each type, and reads no record: a visit to each costs a cache miss.
template <typename Test>
std::vector<const Record*> RecordSet::select_by_type(std::size_t first, Test test) const {
  if (first == records_.size()) return {};
  std::vector<std::optional<bool>> verdicts(store.types.size());
  std::vector<const Record*> found;
  for (std::size_t i = first; i < records_.size(); ++i) {
    std::optional<bool>& passes = verdicts[type_ids_[i]];
    if (!passes) passes = test(store.types[type_ids_[i]]);
    if (*passes) found.push_back(records_[i]);
  }
  return found;
}

std::vector<const Record*> RecordSet::records_of(const Type& wanted, std::size_t first) const {
  return select_by_type(first, [&](const Type& type) { return type.is_a(wanted); });
}

std::vector<const Record*> RecordSet::derived_from(const Class* base) const {
  if (base == nullptr) return {};
  const auto derives = [&](const Type& type) { return type.derives_from(*base); };
  return sorted_by_name(select_by_type(0, derives), natural_less);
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
  classes_by_name_[name] = &added;
  return added;
}

void RecordSet::add_record(const Record& record) {
  records_.push_back(&record);
  type_ids_.push_back(record.lineage->type->id);
  constexpr std::size_t kSpare = 256;  // The newest symbol is the likeliest name.
  const std::size_t name = index_of(record.symbol);
  if (name >= records_by_name_.size()) records_by_name_.resize(name + kSpare);
  records_by_name_[name] = {Value::Tag::kRecord, record.index};
}

}  // namespace tablewright
