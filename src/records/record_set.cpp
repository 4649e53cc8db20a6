#include "records/record_set.h"

#include <algorithm>

#include "base/name_order.h"
#include "base/names.h"

namespace tablewright {
namespace {

template <typename T, typename Records>
std::vector<const T*> sorted_by_name(const Records& records, NameOrder order) {
  std::vector<std::string_view> names;
  names.reserve(records.size());
  for (const T* record : records) names.push_back(record->name());
  std::vector<const T*> sorted;
  sorted.reserve(names.size());
  for (const std::uint32_t i : order_of_names(names, order)) sorted.push_back(records[i]);
  return sorted;
}

}  // namespace

std::vector<const Record*> RecordSet::sorted_records() const {
  return sorted_by_name<Record>(records(), NameOrder::kBytewise);
}

std::vector<const Class*> RecordSet::sorted_classes() const {
  return sorted_by_name<Class>(store.classes, NameOrder::kBytewise);
}

/// Those of each type ascend.
template <typename Test>
std::vector<std::uint32_t> RecordSet::positions_by_type(std::size_t first, Test test) const {
  std::vector<std::uint32_t> found;
  for (std::uint32_t type = 0; type < last_of_type_.size(); ++type) {
    if (last_of_type_[type] <= first || !test(store.types[type])) continue;
    const std::ptrdiff_t start = std::ssize(found);
    for (std::uint32_t end = last_of_type_[type]; end > first;
         end = finished_[end - 1].previous_alike) {
      found.push_back(end - 1);
    }
    std::reverse(found.begin() + start, found.end());
  }
  return found;
}

std::vector<const Record*> RecordSet::records_of(const Type& wanted, std::size_t first) const {
  if (first == finished_.size()) return {};
  std::vector<std::uint32_t> positions =
      positions_by_type(first, [&](const Type& type) { return type.is_a(wanted); });
  std::ranges::sort(positions);
  std::vector<const Record*> found;
  for (const std::uint32_t i : positions) found.push_back(record_at(finished_[i]));
  return found;
}

std::vector<const Record*> RecordSet::derived_from(const Class* base) const {
  if (base == nullptr) return {};
  const std::vector<std::uint32_t> positions =
      positions_by_type(0, [&](const Type& type) { return type.derives_from(*base); });
  const auto record = [&](std::uint32_t i) { return record_at(finished_[i]); };
  return sorted_by_name<Record>(positions | std::views::transform(record), NameOrder::kNatural);
}

std::vector<const Record*> RecordSet::derived_from(std::string_view class_name) const {
  if (const Class* base = find_class(class_name)) return derived_from(base);
  std::vector<std::string_view> names;
  for (const Class& known : classes_) names.push_back(known.name());
  fail(start(), "missing-class", "the description has no class named '{}'{}", class_name,
       suggestion(class_name, names));
}

Class& RecordSet::add_class(Symbol name) {
  Class& added = classes_.emplace_back(store);
  added.symbol = name;
  added.index = static_cast<std::uint32_t>(store.classes.size());
  added.family = {added.index};
  store.classes.push_back(&added);
  classes_by_name_[name] = &added;
  return added;
}

void RecordSet::add_record(const Record& record) {
  const Value handle{Value::Tag::kRecord, record.index};
  std::uint32_t& last = last_of_type_.extend_to(store.type_of(handle)->id);
  finished_.push_back({store.place_of(&record), last});
  last = finished_.size();
  store.symbols.set_meaning(record.symbol, handle.raw());
}

}  // namespace tablewright
